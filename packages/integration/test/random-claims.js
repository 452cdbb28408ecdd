// Seeded assertions that compare sizes, sums and closures, often under a quantifier. Most are false,
// so a lemma that is assumed of the wrong terms soon proves one that a search refutes.

/** Its variables start with every value, so a search tries the assertion on each. */
export function randomClaim({ pick, oneIn, write, name }) {
  const setOf = (points, depth) =>
    write(
      () => pick(["aa", "bb", "dom(ff)"]),
      () => `${relationOf(points, depth - 1)}[{${pick(points)}}]`,
      () => `ff~[{ff(${pick(points)})}]`,
      depth > 0 &&
        (() =>
          `(${setOf(points, depth - 1)} ${pick(["\\/", "/\\", "-"])} ${setOf(points, depth - 1)})`),
      depth > 0 && (() => `(${setOf(points, depth - 1)} ${pick(["\\/", "-"])} {${pick(points)}})`),
      depth > 0 && (() => `${pick(["dom", "ran"])}(${relationOf(points, depth - 1)})`),
    );
  const relationOf = (points, depth) =>
    depth < 0 || oneIn(2)
      ? "rr"
      : write(
          () => `${pick(["closure1", "closure"])}(${relationOf(points, depth - 1)})`,
          () => `iterate(rr, ff(${pick(points)}) + 1)`,
          () => `(rr ${pick(["\\/", "-", "<+"])} {${pick(points)} |-> ${pick(points)}})`,
          () => `(${setOf(points, 0)} ${pick(["<|", "<<|"])} rr)`,
          () => "(rr ; rr~)",
        );
  const numberOf = (points, depth = 1) => {
    const key = name("kk");
    const term = () =>
      depth > 0 && oneIn(3)
        ? numberOf([key, ...points], 0)
        : pick([`ff(${key})`, `ff(${pick(points)})`, "2"]);
    return write(
      () => `card(${setOf(points, depth)})`,
      () => `card(${setOf(points, depth)})`,
      () => `card(${relationOf(points, 0)})`,
      () => `${pick(["SIGMA", "PI"])}(${key}).(${key} : ${setOf(points, 0)} | ${term()})`,
      () => pick(["0", "1", "2"]),
    );
  };
  const testOf = (points) =>
    oneIn(4)
      ? `${setOf(points, 1)} <: ${setOf(points, 1)}`
      : `${numberOf(points)} ${pick(["=", "<=", "<=", "<"])} ${numberOf(points)}${pick(["", "", " + 1"])}`;
  const claim = write(
    () => `!(xx, yy).(xx : K & yy : K => ${testOf(["xx", "yy"])})`,
    () => `!xx.(xx : K & ${testOf(["xx", "pp"])} => ${testOf(["xx", "pp"])})`,
    () => `(!(xx, yy).(xx : K & yy : K => ${testOf(["xx", "yy"])}) => ${testOf(["pp"])})`,
    () => testOf(["pp"]),
  );
  const typing = "aa <: K & bb <: K & rr : K <-> K & ff : K --> 0..1 & pp : K";
  return `MACHINE Ledger SETS K
VARIABLES aa, bb, rr, ff, pp
INVARIANT ${typing}
ASSERTIONS ${claim}
INITIALISATION aa :: POW(K) || bb :: POW(K) || rr :: K <-> K || ff :: K --> 0..1 || pp :: K
END
`;
}
