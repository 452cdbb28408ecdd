// A refinement's state, level by level, and a step that its abstraction does not allow, as tables.

import type { SpecificationModel } from "@b-machines/engine";
import { excerpt, inNotation, type Mismatch, type Trace } from "@b-machines/kernel";

const SHOWN_ALIKE = 40;

type Values = Readonly<Record<string, string>>;

export interface LevelState {
  readonly machine: string;
  readonly state: Values;
}

/** Each cell is a list of lines. */
export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly { readonly heading: string; readonly cells: readonly string[][] }[];
}

/** The refinement comes first. Nothing for an abstract machine. */
export function levelsIn(
  levels: SpecificationModel["levels"],
  { setup, state }: Trace,
): LevelState[] | undefined {
  if (!levels) return undefined;
  const all = Object.entries(inNotation(setup.variablesOf(state)));
  return levels.map(({ machine, variables }) => ({
    machine,
    state: Object.fromEntries(all.filter(([name]) => variables.includes(name))),
  }));
}

export function mismatchInNotation({ abstraction, concrete, allowed, isAllAllowed }: Mismatch) {
  return {
    abstraction,
    concrete: inNotation(concrete),
    allowed: allowed.map((each) => inNotation(each)),
    complete: isAllAllowed,
  };
}

/** A long value is shown from a little before the first place at which its counterpart differs. */
function shown(value: string, counterpart = value): string {
  let common = 0;
  while (common < value.length && value[common] === counterpart[common]) common++;
  const isHidden = value !== counterpart && common > SHOWN_ALIKE;
  return excerpt(
    isHidden ? `...${value.slice(Math.max(0, value.lastIndexOf(",", common - 10)))}` : value,
  );
}

const linesOf = (values: Values, others: Values = {}) =>
  Object.entries(values).map(([name, value]) => `${name} = ${shown(value, others[name])}`);

export function tableOfLevels(levels: readonly LevelState[], heading = "state"): Table {
  return {
    columns: levels.map(({ machine }) => machine),
    rows: [{ heading, cells: levels.map(({ state }) => linesOf(state)) }],
  };
}

/** The two levels that disagree, before and after the step. There is no state before an initialisation. */
export function tableOfMismatch(
  levels: SpecificationModel["levels"],
  trace: Trace | undefined,
  mismatch: Mismatch,
): Table {
  const { abstraction, concrete, allowed, complete } = mismatchInNotation(mismatch);
  const before = trace && levelsIn(levels, trace);
  const machines = levels?.map(({ machine }) => machine) ?? [];
  const above = machines.indexOf(abstraction);
  const columns = [machines[Math.max(0, above - 1)] ?? "", abstraction];
  const [first = ["no step"], ...others] = allowed.map((each) => linesOf(each, concrete));
  const states = above > 0 ? before?.slice(above - 1, above + 1) : undefined;
  return {
    columns,
    rows: [
      ...(states ? tableOfLevels(states, "before").rows : []),
      {
        heading: "after",
        cells: [linesOf(concrete, allowed[0]), complete || allowed[0] ? first : []],
      },
      ...others.map((lines) => ({ heading: "or", cells: [[], lines] })),
      ...(complete ? [] : [{ heading: "or", cells: [[], ["others that do not match"]] }]),
    ],
  };
}

export function linesOfTable({ columns, rows }: Table): string[] {
  const grid = [
    ["", ...columns],
    ...rows.flatMap(({ heading, cells }) =>
      Array.from({ length: Math.max(1, ...cells.map(({ length }) => length)) }, (_, line) => [
        line === 0 ? heading : "",
        ...cells.map((cell) => cell[line] ?? ""),
      ]),
    ),
  ];
  const widthOf = (column: number) => Math.max(...grid.map((row) => row[column]?.length ?? 0));
  return grid.map((row) =>
    row
      .map((text, column) => text.padEnd(widthOf(column)))
      .join("   ")
      .trimEnd(),
  );
}
