// The tools beside the editor. Each stays alive while another is shown, so a check can run on.

import type { Project } from "@b-machines/session";
import { useState, type ReactNode } from "preact/compat";
import type { Reveal } from "../editor/problems.tsx";
import { download } from "@b-machines/page-kit/download";
import { Animator } from "./animator.tsx";
import { Checker } from "./checker.tsx";
import { Prover } from "./prover.tsx";
import { replaceRun } from "./projects.ts";
import { Structure } from "./structure.tsx";
import { Tester } from "./tester.tsx";
import type { ToolProps, Replay } from "./tool.tsx";

const TABS = ["Animate", "Check", "Prove", "Test", "Structure"] as const;

interface Props {
  /** The project's name. */
  readonly name: string;
  /** What is shown above every tool. */
  readonly children: ReactNode;
  readonly project: Project;
  readonly settled: Project;
  readonly whole: Project;
  readonly machines: readonly string[];
  readonly onMain: (file: string) => void;
  readonly onReveal: Reveal;
  readonly onMarks: ToolProps["onMarks"];
  readonly onVerdicts: ToolProps["onVerdicts"];
  readonly onEdit: ToolProps["onEdit"];
}

export function Tools({ name: title, machines, onMain, children, ...shared }: Props) {
  const { main } = shared.project;
  const [tab, setTab] = useState<(typeof TABS)[number]>("Animate");
  const [opened, setOpened] = useState<Replay>();
  const onAnimate = (way: Replay) => {
    const file = way.position.madeFor.main;
    // What is out of date may be of a machine that has gone.
    if (!machines.includes(file)) return;
    replaceRun(file, way.position, () => {
      if (file !== main) onMain(file);
      setOpened({ ...way });
      setTab("Animate");
      // The button that had the focus is about to be hidden.
      document.getElementById("tab-Animate")?.focus();
    });
  };
  const [report] = useState<ToolProps["report"]>(() => new Map());
  const downloadReport = () => {
    const parts = [...report].map(([tool, lines]) =>
      [tool, "-".repeat(tool.length), ...lines()].join("\n"),
    );
    const heading = `Verdicts for ${title}, by B Machines, at ${new Date().toISOString()}`;
    download("verdicts.txt", `${[heading, ...parts].join("\n\n")}\n`);
  };
  const onKeyDown = ({ key }: KeyboardEvent) => {
    const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
    const next = step === 0 ? undefined : TABS.at((TABS.indexOf(tab) + step) % TABS.length);
    if (!next) return;
    setTab(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  const propsOf = (name: string) => ({ ...shared, onAnimate, report, isShown: tab === name });
  const panels = {
    Animate: <Animator {...propsOf("Animate")} way={opened} />,
    Check: <Checker {...propsOf("Check")} />,
    Prove: <Prover {...propsOf("Prove")} />,
    Test: <Tester {...propsOf("Test")} />,
    Structure: <Structure {...propsOf("Structure")} />,
  };

  return (
    <section className="pane" aria-label="Tools">
      <div className="tool-bar">
        <div role="tablist" aria-label="Tools" onKeyDown={onKeyDown}>
          {TABS.map((name) => (
            <button
              key={name}
              id={`tab-${name}`}
              role="tab"
              aria-selected={name === tab}
              aria-controls={`panel-${name}`}
              tabIndex={name === tab ? 0 : -1}
              onClick={() => setTab(name)}
            >
              {name}
            </button>
          ))}
        </div>
        <select
          aria-label="Machine"
          value={main}
          onChange={({ currentTarget }) => onMain(currentTarget.value)}
        >
          {machines.map((file) => (
            <option key={file} value={file}>
              {file.replace(/\.mch$/, "")}
            </option>
          ))}
        </select>
      </div>
      {children}
      {TABS.map((name) => (
        <div
          key={name}
          id={`panel-${name}`}
          className="panel"
          role="tabpanel"
          aria-labelledby={`tab-${name}`}
          tabIndex={0}
          hidden={name !== tab}
        >
          {panels[name]}
          {["Check", "Prove", "Test"].includes(name) && (
            <div className="buttons">
              <button onClick={downloadReport}>Download report</button>
            </div>
          )}
        </div>
      ))}
    </section>
  );
}
