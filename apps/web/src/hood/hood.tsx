// The machines behind a game, as they are after one step of its trace.

import type { Trace } from "@b-machines/kernel";
import { rewound, shownCall, shownVariables, type Secrets } from "@b-machines/match";
import { use } from "react";
import "../styles/hood.css";
import { Diagram } from "./diagram.tsx";
import { Machine, unprefixed } from "./machine.tsx";
import { Operation } from "./operation.tsx";
import { writtenOf } from "./specification.ts";
import { Steps } from "./steps.tsx";

interface Props {
  readonly trace: Trace;
  readonly step: number;
  readonly onStep: (step: number) => void;
  readonly secrets: Secrets;
}

export function Hood({ trace, step, onStep, secrets }: Props) {
  const shown = rewound(trace, step);
  const { setup, state, lastStep } = shown;
  const { structure, machines } = use(writtenOf(setup.model.name));
  const variables = shownVariables(shown, secrets);
  const clauses = setup.clauses(state);
  const call = lastStep && shownCall(lastStep, secrets);
  const operation = unprefixed(call?.operation ?? "INITIALISATION");
  const text = machines.map(({ operations }) => operations.get(operation)).find(Boolean);
  const changed = machines.filter((machine) =>
    variables.some(
      ({ name, isChanged }) => isChanged && machine.variables.includes(unprefixed(name)),
    ),
  );

  return (
    <aside className="hood" aria-labelledby="hood">
      <header>
        <h2 id="hood">Under the hood</h2>
        <p>
          Each move calls an operation of a B machine, and the invariant must still be true
          afterwards.
        </p>
      </header>
      <section>
        <h3>Machines</h3>
        <Diagram graph={structure} marked={changed.map(({ name }) => name)} />
      </section>
      <section>
        <h3>Trace</h3>
        <Steps trace={trace} step={step} onStep={onStep} secrets={secrets} />
      </section>
      <section>
        <h3>The operation just called</h3>
        <Operation name={operation} text={text ?? ""} outputs={call?.outputs ?? []} />
      </section>
      <section>
        <h3>Variables and invariant</h3>
        {machines.map((machine) => (
          <Machine
            key={machine.name}
            machine={machine}
            constants={setup.constants}
            variables={variables}
            clauses={clauses}
          />
        ))}
      </section>
    </aside>
  );
}
