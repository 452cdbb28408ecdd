// All that the solver is told about card, min, max, powers, sums, products and closures. Each lemma
// is stated here once, in B. The tests evaluate it, and write docs/lemmas.md from this table.
//
// A lemma may measure only sets that are simpler than its subject, or assuming it would call for
// lemmas without end.

/** The DEFINITIONS that the lemmas use. */
export const ABBREVIATIONS = [
  "finite(X) == X : FIN(X)",
  "within(X, Y) == finite(Y) => finite(X) & card(X) <= card(Y)",
  "sized(X, count) == finite(X) & card(X) = count",
  "parted(X, P1, P2, P3, P4) == card(X) = card(P1) + card(P2) + card(P3) + card(P4) & finite(P1) & finite(P2) & finite(P3) & finite(P4)",
  "sum(H) == SIGMA(key).(key : dom(H) | H(key))",
  "sumAt(X, H) == SIGMA(key).(key : X /\\ dom(H) | H(key))",
  "product(H) == PI(key).(key : dom(H) | H(key))",
  "productAt(X, H) == PI(key).(key : X /\\ dom(H) | H(key))",
];

/** What a letter stands for. Its elements may be of any type, as far as the lemma is well typed. */
export const LETTERS = {
  A: "set",
  B: "set",
  C: "set",
  R: "relation",
  Q: "relation",
  F: "function",
  G: "function",
  m: "integer",
  n: "integer",
} as const;

export type Letter = keyof typeof LETTERS;

interface Group {
  /** The lemmas' free names, in the order in which they are given values. */
  readonly letters: readonly Letter[];
  readonly lemmas: readonly string[];
}

const on = (letters: readonly Letter[], ...lemmas: string[]): Group => ({ letters, lemmas });

/** For the size of a set that an operator has made. The letters are its operands. */
export const SIZE_LEMMAS = {
  "\\/": on(
    ["A", "B"],
    "finite(A) & finite(B) => sized(A \\/ B, card(A) + card(B) - card(A /\\ B))",
    "finite(A \\/ B) => finite(A) & finite(B)",
  ),
  "/\\": on(
    ["A", "B"],
    "within(A /\\ B, A)",
    "within(A /\\ B, B)",
    "A <: B & finite(A) => sized(A /\\ B, card(A))",
    "B <: A & finite(B) => sized(A /\\ B, card(B))",
  ),
  "-": on(
    ["A", "B"],
    "finite(A) => sized(A - B, card(A) - card(A /\\ B))",
    "finite(A) => finite(A /\\ B)",
    "finite(A - B) & finite(A /\\ B) => finite(A)",
  ),
  "*": on(["A", "B"], "finite(A) & finite(B) => sized(A * B, card(A) * card(B))"),
  POW: on(["A"], "finite(A) => sized(POW(A), 2 ** card(A))"),
  POW1: on(["A"], "finite(A) => sized(POW1(A), 2 ** card(A) - 1)"),
  "<->": on(["A", "B"], "finite(A) & finite(B) => sized(A <-> B, 2 ** (card(A) * card(B)))"),
  "+->": on(["A", "B"], "finite(A) & finite(B) => sized(A +-> B, (card(B) + 1) ** card(A))"),
  "-->": on(["A", "B"], "finite(A) & finite(B) => sized(A --> B, card(B) ** card(A))"),
  dom: on(
    ["R"],
    "within(dom(R), R)",
    "R : dom(R) +-> ran(R) & finite(dom(R)) => sized(R, card(dom(R)))",
  ),
  ran: on(
    ["R"],
    "within(ran(R), R)",
    "R~ : ran(R) +-> dom(R) & finite(ran(R)) => sized(R, card(ran(R)))",
  ),
  "~": on(["R"], "finite(R) => sized(R~, card(R))"),
  image: on(
    ["R", "A"],
    "within(R[A], R)",
    "R : dom(R) +-> ran(R) => within(R[A], A)",
    "R : dom(R) >+> ran(R) & A <: dom(R) & finite(A) => sized(R[A], card(A))",
  ),
  "<|": on(["A", "R"], "within(A <| R, R)"),
  "<<|": on(["A", "R"], "finite(R) => sized(A <<| R, card(R) - card(A <| R))"),
  "|>": on(["R", "A"], "within(R |> A, R)"),
  "|>>": on(["R", "A"], "finite(R) => sized(R |>> A, card(R) - card(R |> A))"),
  "||": on(["R", "Q"], "finite(R) & finite(Q) => sized((R || Q), card(R) * card(Q))"),
  "<+": on(["R", "Q"], "finite(R) & finite(Q) => sized(R <+ Q, card(dom(Q) <<| R) + card(Q))"),
};

/** For the other things that an obligation may mention, alone or together. */
export const OTHER_LEMMAS = {
  "the size of a set": on(
    ["A"],
    "finite(A) => card(A) >= 0",
    "A = {} => sized(A, 0)",
    "!(x, y).(x : A & y : A => x = y) => finite(A) & card(A) <= 1",
  ),
  "what a size says of a set": on(
    ["A"],
    "sized(A, 0) => A = {}",
    "finite(A) & card(A) <= 1 => !(x, y).(x : A & y : A => x = y)",
  ),
  "the size of a function": on(
    ["F"],
    "finite(F) <=> finite(dom(F))",
    "finite(F) => card(F) = card(dom(F))",
  ),
  "a set within another": on(["A", "B"], "A <: B => within(A, B)"),
  "a set as large as one that it is within": on(
    ["A", "B"],
    "A <: B & finite(B) & card(A) = card(B) => B <: A",
  ),
  "two sets": on(
    ["A", "B"],
    "finite(A) & finite(B - A) => sized(B, card(A) - card(A - B) + card(B - A)) & finite(A - B)",
  ),
  "two sets, apart from a third": on(["A", "B", "C"], "A - C <: B - C => within(A - C, B - C)"),
  "three sets": on(
    ["A", "B", "C"],
    "finite(A) & finite(B) & finite(C) => " +
      "parted(A, A - B - C, (A /\\ B) - C, (A /\\ C) - B, A /\\ B /\\ C) & " +
      "parted(B, B - A - C, (A /\\ B) - C, (B /\\ C) - A, A /\\ B /\\ C) & " +
      "parted(C, C - A - B, (A /\\ C) - B, (B /\\ C) - A, A /\\ B /\\ C)",
    "finite(B) => sized(B /\\ C, card((B /\\ C) - A) + card(A /\\ B /\\ C))",
  ),
  "a finite relation": on(["R"], "finite(R) => finite(dom(R)) & finite(ran(R))"),
  "a finite set of numbers": on(["A"], "finite(A) & A /= {} => max(A) + 1 /: A & min(A) - 1 /: A"),
  "an injective sequence": on(["F", "A"], "F : iseq(A) & finite(A) => size(F) <= card(A)"),
  "a permutation": on(["F", "A"], "F : perm(A) => sized(A, size(F))"),
  min: on(
    ["A"],
    "A /= {} & (finite(A) or #b.(b : INTEGER & !x.(x : A => b <= x))) => min(A) : A & !x.(x : A => min(A) <= x)",
  ),
  max: on(
    ["A"],
    "A /= {} & (finite(A) or #b.(b : INTEGER & !x.(x : A => b >= x))) => max(A) : A & !x.(x : A => max(A) >= x)",
  ),
  "a power": on(
    ["m", "n"],
    "n = 0 => m ** n = 1",
    "n = 1 => m ** n = m",
    "m >= 0 & n >= 0 => m ** n >= 0",
    "m > 0 & n >= 0 => m ** n > 0",
  ),
  "the power before": on(["m", "n"], "n > 0 => m ** n = m * m ** (n - 1)"),

  "a sum": on(
    ["F"],
    "finite(dom(F)) & !x.(x : dom(F) => F(x) >= 0) => sum(F) >= 0",
    "finite(dom(F)) & !x.(x : dom(F) => F(x) <= 0) => sum(F) <= 0",
  ),
  "a sum of equal terms": on(
    ["F", "n"],
    "finite(dom(F)) & !x.(x : dom(F) => F(x) = n) => sum(F) = n * card(dom(F))",
  ),
  "a sum of bounded terms": on(
    ["F", "n"],
    "finite(dom(F)) & !x.(x : dom(F) => F(x) <= n) => sum(F) <= n * card(dom(F))",
    "finite(dom(F)) & !x.(x : dom(F) => F(x) >= n) => sum(F) >= n * card(dom(F))",
  ),
  "a sum, split": on(["F", "A"], "finite(dom(F)) => sum(F) = sumAt(A, F) + sum(A <<| F)"),
  "two sums": on(
    ["F", "G"],
    "finite(dom(G)) & !x.(x : dom(F) => x : dom(G) & F(x) <= G(x)) & !x.(x : dom(G) - dom(F) => G(x) >= 0) => sum(F) <= sum(G)",
  ),
  "a sum over a sequence": on(
    ["F", "G"],
    "F : seq1(INTEGER) & G = tail(F) => sum(F) = first(F) + sum(G)",
  ),
  "a product": on(
    ["F"],
    "finite(dom(F)) & !x.(x : dom(F) => F(x) = 1) => product(F) = 1",
    "finite(dom(F)) & !x.(x : dom(F) => F(x) >= 0) => product(F) >= 0",
    "finite(dom(F)) & !x.(x : dom(F) => F(x) > 0) => product(F) > 0",
  ),
  "a product of equal terms": on(
    ["F", "n"],
    "finite(dom(F)) & !x.(x : dom(F) => F(x) = n) => product(F) = n ** card(dom(F))",
  ),
  "a product, split": on(
    ["F", "A"],
    "finite(dom(F)) => product(F) = productAt(A, F) * product(A <<| F)",
  ),
  "two products": on(["F", "G"], "finite(dom(F)) & F = G => product(F) = product(G)"),
  "a product over a sequence": on(
    ["F", "G"],
    "F : seq1(INTEGER) & G = tail(F) => product(F) = first(F) * product(G)",
  ),

  "a composition": on(
    ["R", "Q"],
    "dom(Q) <: ran(R) => ran(Q) <: ran((R ; Q))",
    "ran(R) <: dom(Q) => dom(R) <: dom((R ; Q))",
  ),
  "a closure": on(
    ["R"],
    "R <: closure1(R)",
    "(closure1(R) ; closure1(R)) <: closure1(R)",
    "dom(closure1(R)) <: dom(R) & ran(closure1(R)) <: ran(R)",
  ),
  "a closure's first and last steps": on(
    ["R"],
    "closure1(R) <: R \\/ (R ; closure1(R))",
    "closure1(R) <: R \\/ (closure1(R) ; R)",
  ),
  "two closures": on(
    ["R", "Q"],
    "closure1(R) <: closure1(Q) \\/ closure(Q)~[dom(R - Q)] * closure(Q)[ran(R - Q)]",
  ),
  "a closure and a relation": on(["R", "Q"], "R <: Q & (Q ; R) <: Q => closure1(R) <: Q"),
  "a closure and a set": on(
    ["R", "A"],
    "R[A] <: A => closure1(R)[A] <: A",
    "R~[A] <: A => closure1(R)~[A] <: A",
  ),
  "a closure and a ranking": on(
    ["R", "F"],
    "!(x, y).(x |-> y : R => {x, y} <: dom(F) & F(x) < F(y)) => !(x, y).(x |-> y : closure1(R) => F(x) < F(y))",
    "!(x, y).(x |-> y : R => {x, y} <: dom(F) & F(x) > F(y)) => !(x, y).(x |-> y : closure1(R) => F(x) > F(y))",
  ),
  "an iteration": on(
    ["R", "n"],
    "n = 0 => iterate(R, n) = iterate(R, 0)",
    "n > 0 => iterate(R, n) <: closure1(R)",
  ),
  "the iteration before": on(
    ["R", "n"],
    "n > 0 => iterate(R, n) = (iterate(R, n - 1) ; R)",
    "n > 0 => iterate(R, n) = (R ; iterate(R, n - 1))",
  ),
};

/** For a goal that asks for a set, which the solver cannot guess. Each has the form `P => #W.Q`. */
export const EXISTENCE_LEMMAS = {
  "a subset of some size": on(
    ["A", "n"],
    "n >= 0 & (finite(A) => n <= card(A)) => #W.(W <: A & sized(W, n))",
  ),
  "some total function": on(["A", "B"], "A = {} or B /= {} => #W.(W : A --> B)"),
  "some injection": on(
    ["A", "B"],
    "finite(A) & (finite(B) => card(A) <= card(B)) => #W.(W : A >-> B)",
  ),
  "some surjection": on(
    ["A", "B"],
    "finite(A) & finite(B) & card(B) : 1..card(A) => #W.(W : A -->> B)",
  ),
  "some bijection": on(["A", "B"], "finite(A) & sized(B, card(A)) => #W.(W : A >->> B)"),
  "some permutation": on(["A"], "finite(A) => #W.(W : perm(A))"),
};

export const LEMMAS = { ...SIZE_LEMMAS, ...OTHER_LEMMAS, ...EXISTENCE_LEMMAS };

export type Topic = keyof typeof LEMMAS;

export const hasSizeLemmas = (operator: string): operator is keyof typeof SIZE_LEMMAS =>
  Object.hasOwn(SIZE_LEMMAS, operator);
