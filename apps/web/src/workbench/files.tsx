// Bringing files into a project, and taking them out.

import { highlight, stemOf, type Source } from "@b-machines/language";
import { isScenarioFile } from "@b-machines/session";
import { Naming } from "../editor/naming.tsx";
import { useOpening } from "../editor/opening.tsx";
import { download } from "@b-machines/page-kit/download";
import { textOf, UploadButton } from "@b-machines/page-kit/files";
import { parseFolder, sourcesIn } from "../storage/folder.ts";
import { MAX_FOLDER_MEBIBYTES } from "../storage/zip.ts";
import {
  addFiles,
  switchProject,
  projectOf,
  putFiles,
  removeFile,
  renameFile,
} from "./projects.ts";
import { isMachine, isSamples, nameForScenarios, type NamedProject } from "./slot.ts";
import { endingOf, ENDINGS, STARTERS, type Ending } from "./starters.ts";

const MAX_FILE_MEBIBYTES = 4;

const fileOf = (typed: string, ending: Ending) =>
  typed.replace(/\.(mch|ref|imp|def|scenario)$/i, "") + ending;

/** No machine mentions a scenario file, so its name need only suit a disk. */
function whyNotName(file: string): string | undefined {
  if (isScenarioFile({ file }))
    return /^\.|[/\\:*?"<>|]/.test(file)
      ? 'A name cannot begin with a dot, or hold any of / \\ : * ? " < > |.'
      : undefined;
  const [only, more] = highlight(stemOf(file));
  return only?.kind !== "name" || more || /[.`]/.test(stemOf(file))
    ? "A name is a letter, then letters, digits or _, and is not a word of B."
    : undefined;
}

/** An archive is a project of its own. Other files join the one that is open. */
async function take(chosen: readonly File[], open: NamedProject): Promise<void> {
  const files = await sourcesIn(chosen, ENDINGS, MAX_FILE_MEBIBYTES);
  const [archive] =
    chosen.length === 1 ? chosen.filter(({ name }) => /\.(zip|json)$/i.test(name)) : [];
  if (archive) switchProject(await projectIn(archive, files, open));
  else addFiles(files);
}

async function projectIn(
  archive: File,
  files: readonly Source[],
  open: NamedProject,
): Promise<NamedProject> {
  const isWaiting = open.files.length === 0 && !isSamples(open);
  const project = projectOf(files, (isWaiting ? open.name : stemOf(archive.name)) || undefined);
  if (!archive.name.endsWith(".json")) return project;
  const { name, main, settings = [] } = parseFolder(await textOf(archive, MAX_FOLDER_MEBIBYTES));
  return { files, main, settings, name: name ?? project.name };
}

export function FileActions({
  project,
  main,
  shown,
}: {
  project: NamedProject;
  /** The file of the machine that the tools work on, which a new refinement refines. */
  main: string;
  shown: Source | undefined;
}) {
  const { open, notice } = useOpening((chosen) => take(chosen, project));

  const whyNot = (ending: Ending, taken: readonly Source[]) => (typed: string) => {
    const file = fileOf(typed, ending);
    const refusal = whyNotName(file);
    if (refusal) return refusal;
    // A machine is found by its name, whichever of the three endings its file has.
    // Some disks take capitals for small letters, and would keep only one of two such files.
    const keyOf = (name: string) =>
      (isMachine({ file: name }) ? `${stemOf(name)}.mch` : name).toLowerCase();
    const clash = taken.find((each) => keyOf(each.file) === keyOf(file));
    return clash && `There is already a file ${clash.file}.`;
  };
  const startsProject =
    isSamples(project) && "It starts a project of your own, apart from the samples.";
  const creating = (ending: Ending, label: string, hint: string | false = startsProject) => (
    <Naming
      yes="Create"
      hint={hint}
      whyNot={whyNot(ending, isSamples(project) ? [] : project.files)}
      onName={(typed) => {
        const file = fileOf(typed, ending);
        addFiles([{ file, text: STARTERS[ending](stemOf(file), stemOf(main)) }]);
      }}
    >
      {label}
    </Naming>
  );
  const ending = endingOf(shown?.file ?? "");
  const canRefine = !isSamples(project) && [".mch", ".ref"].includes(endingOf(main));

  return (
    <>
      <div className="buttons whole-row">
        <UploadButton multiple onFile={open}>
          Open files
        </UploadButton>
        {creating(".mch", "New machine")}
        {canRefine && creating(".ref", "New refinement", `It refines ${stemOf(main)}.`)}
        {canRefine && creating(".imp", "New implementation", `It implements ${stemOf(main)}.`)}
        {creating(".def", "New definitions")}
        {main && (
          <Naming
            yes="Create"
            hint={`They test ${stemOf(main)}.`}
            whyNot={whyNot(".scenario", project.files)}
            onName={(typed) => {
              const text = STARTERS[".scenario"](typed, nameForScenarios(project, main));
              putFiles([{ file: fileOf(typed, ".scenario"), text }]);
            }}
          >
            New scenarios
          </Naming>
        )}
        {shown && (
          <>
            <Naming
              yes="Rename"
              suggestion={stemOf(shown.file)}
              whyNot={whyNot(
                ending,
                project.files.filter((each) => each !== shown),
              )}
              onName={(typed) => renameFile(shown, fileOf(typed, ending))}
            >
              Rename file
            </Naming>
            <button onClick={() => download(shown.file, shown.text)}>Download file</button>
            <button onClick={({ detail }) => detail < 2 && removeFile(shown)}>Remove file</button>
          </>
        )}
      </div>
      {notice}
    </>
  );
}
