// The four tools beside the editor. Each stays alive while another is shown, so a check can run on.

import { useState, type KeyboardEvent } from "react";
import type { Mark } from "../editor/editor.tsx";
import type { Reveal } from "../editor/problems.tsx";
import type { Project } from "../worker/project.ts";
import { Animator } from "./animator.tsx";
import { Checker } from "./checker.tsx";
import { Prover } from "./prover.tsx";
import { Structure } from "./structure.tsx";
import type { Way } from "./tool.tsx";

const TABS = ["Animate", "Check", "Prove", "Structure"] as const;

interface Props {
  readonly project: Project;
  readonly settled: Project;
  readonly machines: readonly string[];
  readonly onMain: (file: string) => void;
  readonly onReveal: Reveal;
  readonly onMarks: (marks: readonly Mark[]) => void;
}

export function Tools({ machines, onMain, ...shared }: Props) {
  const { main } = shared.project;
  const [tab, setTab] = useState<(typeof TABS)[number]>("Animate");
  const [way, setWay] = useState<Way>();
  const onAnimate = (opened: Way) => {
    if (opened.position.madeFor.main !== main) onMain(opened.position.madeFor.main);
    setWay({ ...opened });
    setTab("Animate");
  };
  const onKeyDown = ({ key }: KeyboardEvent) => {
    const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
    const next = step === 0 ? undefined : TABS.at((TABS.indexOf(tab) + step) % TABS.length);
    if (!next) return;
    setTab(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  const propsOf = (name: string) => ({ ...shared, onAnimate, isShown: tab === name });
  const panels = {
    Animate: <Animator {...propsOf("Animate")} way={way} />,
    Check: <Checker {...propsOf("Check")} />,
    Prove: <Prover {...propsOf("Prove")} />,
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
        <select aria-label="Machine" value={main} onChange={({ target }) => onMain(target.value)}>
          {machines.map((file) => (
            <option key={file} value={file}>
              {file.replace(/\.mch$/, "")}
            </option>
          ))}
        </select>
      </div>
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
        </div>
      ))}
    </section>
  );
}
