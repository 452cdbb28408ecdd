// Small random automata, their B text, and what it is for two to differ, worked out naively from their tables.

export const OPERATIONS = ["aa", "bb", "cc"];
export const REPORTS = ["red", "green", "blue"];
const INPUTS = ["left", "right"];
const STATES = 3;

/** A row is a state, an operation, an input, a report and the next state. */
export function randomAutomaton(chance, mayChoose) {
  const rows = [];
  for (let from = 0; from < STATES; from++)
    for (const operation of OPERATIONS)
      for (const input of INPUTS)
        for (let count = [0, 1, 1, mayChoose ? 2 : 1][chance(4)]; count > 0; count--)
          rows.push({ from, operation, input, report: REPORTS[chance(3)], to: chance(STATES) });
  return { starts: mayChoose && chance(3) === 0 ? [0, 1] : [0], rows };
}

/** A row less, a row more, a row changed, or the same rows in another order. */
export function varied({ starts, rows }, chance) {
  const [index, other] = [chance(rows.length), randomAutomaton(chance, false).rows];
  const options = [
    rows.toSpliced(index, 1),
    [...rows, other[chance(other.length)]],
    rows.with(index, { ...rows[index], to: chance(STATES) }),
    rows.with(index, { ...rows[index], report: REPORTS[chance(3)] }),
    rows.toReversed(),
  ];
  return { starts: chance(8) === 0 ? [0] : starts, rows: options[chance(options.length)] };
}

export function renamed({ starts, rows }, names) {
  const to = (name) => names[name] ?? name;
  const rename = (row) => ({
    ...row,
    operation: to(row.operation),
    input: to(row.input),
    report: to(row.report),
  });
  return { starts, rows: rows.map(rename) };
}

function permutationsOf(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    permutationsOf(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

export const RENAMINGS = [OPERATIONS, REPORTS, INPUTS].reduce(
  (all, names) =>
    all.flatMap((sofar) =>
      permutationsOf(names).map((order) => ({
        ...sofar,
        ...Object.fromEntries(names.map((name, index) => [name, order[index]])),
      })),
    ),
  [{}],
);

export function textOf({ starts, rows }) {
  const operationOf = (name) => {
    const branches = rows
      .filter(({ operation }) => operation === name)
      .map(
        ({ from, input, report, to }) =>
          `nn = ${from} & pp = ${input} THEN nn := ${to} || rr := ${report}`,
      );
    const all = [...branches, "nn = 9 THEN rr := red"];
    return `rr <-- ${name}(pp) = PRE pp : INPUT THEN SELECT ${all.join(" WHEN ")} END END`;
  };
  return `SETS REPORT = {${REPORTS}}; INPUT = {${INPUTS}} VARIABLES nn INVARIANT nn : 0..${STATES}
    INITIALISATION nn :: {${starts}} OPERATIONS ${OPERATIONS.map(operationOf).join(";\n")}`;
}

/** The fewest calls that show a difference, or Infinity. It follows every history, for as long as that can bring anything new. */
export function distanceBetween(
  reference,
  other,
  ours = reference.starts,
  theirs = other.starts,
  been = new Map(),
  depth = 1,
) {
  const key = `${[...new Set(ours)].sort()} ${[...new Set(theirs)].sort()}`;
  if (been.get(key) <= depth) return Infinity;
  been.set(key, depth);
  let least = Infinity;
  for (const operation of OPERATIONS)
    for (const input of INPUTS) {
      const rowsOf = ({ rows }, states) =>
        rows.filter(
          (row) => states.includes(row.from) && row.operation === operation && row.input === input,
        );
      const mayRefuse = (machine, states) =>
        states.some((state) => rowsOf(machine, [state]).length === 0);
      const [wanted, given] = [rowsOf(reference, ours), rowsOf(other, theirs)];
      if (wanted.length === 0) continue;
      if (given.length === 0 || (mayRefuse(other, theirs) && !mayRefuse(reference, ours)))
        return depth;
      for (const { report } of given) {
        const [a, b] = [wanted, given].map((rows) =>
          rows.filter((row) => row.report === report).map(({ to }) => to),
        );
        if (a.length === 0) return depth;
        least = Math.min(least, distanceBetween(reference, other, a, b, been, depth + 1));
      }
    }
  return least;
}
