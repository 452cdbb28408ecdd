// ProB 1.8.2 cannot replay a trace, so a trace is turned into a machine: an operation for each
// step, with the expected outputs and state as its invariant. A step that ProB cannot take is a
// deadlock.

import { format } from "@b-machines/kernel";

export function replayMachine(trace) {
  const { name, sees } = trace.setup.model;
  const steps = trace.steps();
  const outputs = new Map();
  const [clauses, operations] = [[], []];

  for (const [index, { operation, args, outputs: results, state }] of steps.entries()) {
    const header = trace.setup.model.declarations.operations.find(
      (each) => each.name === operation,
    );
    const got = header.outputs.map((output) => {
      const variable = `got_${operation}_${output.name}`;
      outputs.set(variable, { domain: output.notation, start: results[output.name] });
      return [variable, results[output.name]];
    });
    const values = header.params.map((param) => format(args[param.name])).join(", ");
    const call = `${got.length > 0 ? `${got.map(([variable]) => variable)} <-- ` : ""}${operation}${values && `(${values})`}`;
    operations.push(
      `Step${index + 1} = SELECT step = ${index} THEN ${call} || step := ${index + 1} END`,
    );

    const expected = [...got, ...Object.entries(trace.setup.variablesOf(state))];
    const equations = expected.map(([variable, value]) => `${variable} = ${format(value)}`);
    clauses.push(`(step = ${index + 1} => ${equations.join(" & ")})`);
  }

  const typing = [...outputs].map(([variable, { domain }]) => `${variable} : ${domain}`);
  const starts = [...outputs].map(([variable, { start }]) => `${variable} := ${format(start)}`);
  return `MACHINE Replay
SEES ${sees}
INCLUDES ${name}
VARIABLES ${["step", ...outputs.keys()]}
INVARIANT ${["step : NATURAL", ...typing, ...clauses].join(" &\n")}
INITIALISATION ${["step := 0", ...starts].join(" ||\n")}
OPERATIONS
${[...operations, `Finished = SELECT step = ${steps.length} THEN skip END`].join(";\n")}
END
`;
}
