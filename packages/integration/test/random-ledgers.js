// Seeded machines that count, sum and follow paths. Half only assert something. The others keep a measure of a collection in a
// variable, and update it by a rule that is often right, and otherwise nearly so.

import { Chance } from "./chance.js";
import { randomClaim } from "./random-claims.js";

/** A collection is over the keys K. `x` and `y` are two keys, and `n` is a small number. */
const COLLECTIONS = [
  {
    typing: "cc <: K",
    starts: ["{}", "K"],
    guards: ["x : cc", "x /: cc", "y /: cc", "x /= y", "x : cc & y /: cc"],
    changes: [
      "cc \\/ {x}",
      "cc - {x}",
      "(cc - {x}) \\/ {y}",
      "cc \\/ {x, y}",
      "cc /\\ {x}",
      "K - cc",
    ],
    measures: [
      "card(cc)",
      "card(K - cc)",
      "card(cc * cc)",
      "SIGMA(kk).(kk : cc | 2)",
      "PI(kk).(kk : cc | 2)",
      "card(POW(cc))",
    ],
    steps: ["+ 1", "- 1", "+ 2", "- 2", "* 2"],
    claims: ["card(cc) <= card(K)", "card(cc) <= 1", "(card(cc) = card(K) => cc = K)"],
  },
  {
    typing: "cc : K +-> 0..3",
    starts: ["{}", "K * {1}"],
    guards: ["x : dom(cc)", "x /: dom(cc)", "x : dom(cc) & cc(x) = 1", "n /: ran(cc)", "x /= y"],
    changes: [
      "cc <+ {x |-> n}",
      "{x} <<| cc",
      "cc |>> {n}",
      "cc <+ {x |-> n} <+ {y |-> 1}",
      "{x} <| cc",
    ],
    measures: [
      "card(cc)",
      "card(dom(cc))",
      "card(ran(cc))",
      "card(cc~[{1}])",
      "card(cc |> {0, 1})",
      "SIGMA(kk).(kk : dom(cc) | cc(kk))",
      "PI(kk).(kk : dom(cc) | cc(kk))",
    ],
    steps: ["+ 1", "- 1", "+ n", "* n", "+ n - 1"],
    claims: [
      "card(ran(cc)) <= card(dom(cc))",
      "card(ran(cc)) = card(cc)",
      "!(vv, ww).(vv : NATURAL & ww : NATURAL => card(cc~[0..vv] - cc~[0..ww]) <= 1)",
      "!vv.(vv : NATURAL => SIGMA(kk).(kk : cc~[{vv}] | cc(kk)) <= 3)",
      "!vv.(vv : 0..3 => card(cc~[{vv}]) <= 1)",
    ],
  },
  {
    typing: "cc : seq(0..3) & size(cc) <= 3",
    starts: ["[]", "[1, 2]"],
    guards: [
      "size(cc) : 1..2",
      "size(cc) : 1..2 & first(cc) = n",
      "size(cc) : 1..2 & n /: ran(cc)",
    ],
    isGuarded: true,
    changes: [
      "cc <- n",
      "n -> cc",
      "tail(cc)",
      "front(cc)",
      "rev(cc)",
      "tail(cc) ^ [n]",
      "cc <+ {1 |-> n}",
    ],
    measures: [
      "size(cc)",
      "card(ran(cc))",
      "SIGMA(kk).(kk : dom(cc) | cc(kk))",
      "PI(kk).(kk : dom(cc) | cc(kk))",
    ],
    steps: ["+ 1", "- 1", "+ n", "- n", "- last(cc)", "* n"],
    claims: ["cc : iseq(0..3)", "card(ran(cc)) <= size(cc)", "card(ran(cc)) = size(cc)"],
  },
  {
    typing: "cc : K <-> K",
    starts: ["{}"],
    guards: [
      "x /= y",
      "x /= y & y |-> x /: closure1(cc)",
      "x /= y & y |-> x /: cc",
      "x |-> y : cc",
      "x |-> y /: cc",
      "x |-> y : closure1(cc)",
    ],
    changes: [
      "cc \\/ {x |-> y}",
      "cc - {x |-> y}",
      "{x} <<| cc",
      "cc <+ {x |-> y}",
      "cc~",
      "closure1(cc)",
      "(cc ; cc)",
    ],
    measures: ["card(cc)", "card(dom(cc))", "card(closure1(cc))"],
    steps: ["+ 1", "- 1"],
    claims: [
      "closure1(cc) /\\ id(K) = {}",
      "closure1(cc) /\\ cc~ = {}",
      "closure1(cc) = cc",
      "!(aa, bb).(aa : K & bb : K => card(cc[{aa}] - cc[{bb}]) = 0)",
      "!(aa, bb).(aa : K & bb : K & aa /= bb => card(cc[{aa}] /\\ cc[{bb}]) <= 1)",
      "!(aa, bb).(aa : K & bb : K => card(cc[{aa}] /\\ cc[{bb}]) = card(cc[{aa}]))",
      "!(aa, bb).(aa : K & bb : K => card(closure1(cc)[{aa}] \\/ cc~[{bb}]) <= 2)",
      "iterate(cc, 2) <: closure1(cc)",
      "iterate(cc, card(cc) + 1) = {}",
      "closure(cc)[dom(cc)] <: dom(cc) \\/ ran(cc)",
      "ran(closure1(cc)) <: dom(cc)",
    ],
  },
];

const HINTS = [
  "@cases x = y",
  "@cases cc = {}, mm > 1",
  "@cases 1 / n = 1",
  "@instance vv = n",
  "@induction vv",
];

/** One machine, in the form that `randomSpecification` gives. */
export function randomLedger(seed) {
  const chance = new Chance(seed);
  const text = seed % 2 === 0 ? randomKeeper(chance) : randomClaim(chance);
  return { files: [{ file: "Ledger.mch", text }], overrides: {} };
}

function randomKeeper({ pick, oneIn, below }) {
  const { typing, starts, guards, isGuarded, changes, measures, steps, claims } = pick(COLLECTIONS);
  const [start, measure] = [pick(starts), pick(measures)];
  const of = (collection) => measure.replaceAll("cc", `(${collection})`);
  const relation = pick(["=", "=", "<=", ">="]);
  const isMeasured = !oneIn(3);
  const operation = (_, index) => {
    const change = pick(changes);
    const guard = isGuarded || !oneIn(4) ? ` & ${pick(guards)}` : "";
    const next = oneIn(4) ? of(change) : `mm ${oneIn(4) ? "" : pick(steps)}`;
    // The bounds keep the states few.
    return `${oneIn(4) ? `/* ${pick(HINTS)} */ ` : ""}op${index}(x, y, n) =
      PRE x : K & y : K & n : 0..3 & mm : -4..9${guard} THEN cc := ${change}${isMeasured ? ` || mm := ${next}` : ""} END`;
  };
  // A deferred set has two elements in a search, and any number in a proof.
  const keys = pick([
    "SETS K",
    "SETS K",
    "SETS K = {k1, k2, k3}",
    "CONSTANTS top, K PROPERTIES top : 1..3 & K = 1..top",
  ]);
  return `MACHINE Ledger ${keys}
VARIABLES cc, mm
INVARIANT ${typing} & mm : INTEGER & ${isMeasured ? `mm ${relation} ${measure}` : pick(claims)}
INITIALISATION cc := ${start} ; mm := ${measure}
OPERATIONS ${Array.from({ length: 1 + below(2) }, operation).join(";\n")}
END
`;
}
