// Choosing, starting and naming a project.

import { useState } from "preact/compat";
import { Naming } from "../editor/naming.tsx";
import { takeDown, useShelf } from "@b-machines/page-kit/shelf";
import { Choice } from "@b-machines/page-kit/choice";
import { Dialog } from "@b-machines/page-kit/dialog";
import { messageOf } from "@b-machines/page-kit/files";
import { downloadAll } from "../storage/zip.ts";
import { SCORES } from "./example.ts";
import { switchProject, projectOf, reopen } from "./projects.ts";
import { isSamples, isUntouched, projectSlot, SAMPLES, type NamedProject } from "./slot.ts";

export function ProjectBar({ project }: { project: NamedProject }) {
  const shelved = useShelf().items.filter(({ kind }) => kind === "workbench");
  const [refusal, refuse] = useState<string>();
  const [isChoosing, setChoosing] = useState(false);
  const others = [
    ...shelved.map(({ key, title }) => [key, title] as const),
    ...(isUntouched(project) ? [] : [["samples", "The samples, as they came"] as const]),
    ["scores", "The example Scores, from a machine to its code"] as const,
  ];
  const choose = (key: string) => {
    const item = shelved.find((each) => each.key === key);
    refuse(undefined);
    try {
      if (item) takeDown(item, reopen);
      else if (key === "samples") switchProject(SAMPLES);
      else if (key === "scores") switchProject(projectOf(SCORES, "Scores"));
    } catch (error) {
      refuse(`That project cannot be opened, and stays on the shelf: ${messageOf(error)}`);
    }
  };
  const rename = (name: string) => projectSlot.set({ ...projectSlot.value, name });

  return (
    <div className="buttons">
      <p className="project-name">{isSamples(project) ? "The samples" : project.name}</p>
      <button onClick={() => setChoosing(true)}>Open project</button>
      {isChoosing && (
        <Dialog
          title="Open project"
          yes="Open"
          onYes={(field) => choose(field("Project"))}
          onClose={() => setChoosing(false)}
        >
          <Choice name="Project" options={others} first={others[0]?.[0] ?? ""} />
        </Dialog>
      )}
      <Naming yes="Create" onName={(name) => switchProject(projectOf([], name))}>
        New project
      </Naming>
      {isSamples(project) ? (
        <Naming
          yes="Copy"
          hint="The samples become a project of yours, to which you can add machines."
          onName={rename}
        >
          Copy as a project
        </Naming>
      ) : (
        <Naming yes="Rename" suggestion={project.name} onName={rename}>
          Rename project
        </Naming>
      )}
      {project.files.length > 0 && (
        <button onClick={() => downloadAll(`${project.name || "samples"}.zip`, project.files)}>
          Download all
        </button>
      )}
      {refusal && (
        <p className="notice whole-row" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
