// Reads ProB's syntax for LTL. As there, every binary operator groups to the left, and `&` and `or` bind alike.

import { excerpt, InputError } from "@b-machines/kernel";
import type { Atom, Binary, Change, Fairness, Fragment, Ltl, Property, Unary } from "./formula.ts";

const UNARY: readonly (readonly [Unary, string])[] = [
  ["not", "not ¬"],
  ["X", "X next"],
  ["F", "F eventually finally <> ⋄"],
  ["G", "G globally always □"],
  ["Y", "Y yesterday"],
  ["O", "O once"],
  ["H", "H historically"],
];

/** From the loosest to the tightest. */
const BINARY: readonly (readonly (readonly [Binary, string])[])[] = [
  [["<=>", "<=> ⇔ equivalent <->"]],
  [["=>", "=> ⇒ implies ->"]],
  [
    ["&", "&& & ∧ and"],
    ["or", "or ∨ ||"],
  ],
  [
    ["U", "U until stronguntil"],
    ["W", "W weakuntil"],
    ["R", "R release"],
    ["S", "S since"],
    ["T", "T trigger"],
  ],
];

const CHANGES: readonly (readonly [Change, string])[] = [
  ["changed", "changed"],
  ["unchanged", "unchanged UNCHANGED"],
  ["increasing", "increasing"],
  ["decreasing", "decreasing"],
];

const COUNTS = [
  ["e enabled Av available", 1, Infinity],
  ["deadlock", 0, 0],
  ["deterministic", 0, 1],
  ["controller", 1, 1],
] as const;

const FAIRNESS = /\s*(?:[WS]EF|(?:[WS]F|[ws]f)\s*\()/y;
const STARTS_WITH_FAIRNESS = new RegExp(`^[\\s(]*${FAIRNESS.source}`);
const PIECE = /"(?:[^"\\]|\\.)*"|[^]/g;
const LIMITS = { length: 20_000, depth: 200, alternatives: 64 };

export const refusalAt = (column: number, message: string, code = "bad-formula"): InputError =>
  new InputError({ code, message, column });

/** Throws an `InputError` with the column. */
export function parseProperty(text: string): Property {
  if (text.length > LIMITS.length)
    throw refusalAt(1, `a formula may have at most ${LIMITS.length} characters`, "too-large");
  return new Reader(text).property();
}

/** The parts between the commas that stand outside every bracket. */
export function itemsOf({ text, column }: Fragment): Fragment[] {
  const items: Fragment[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: piece, index } of `${text},`.matchAll(PIECE)) {
    depth += depthChange(piece);
    if (piece !== "," || depth > 0) continue;
    items.push(trimmed(text.slice(from, index), column + from));
    from = index + 1;
  }
  return items;
}

const depthChange = (piece: string) => ("([{".includes(piece) ? 1 : ")]}".includes(piece) ? -1 : 0);

const trimmed = (text: string, column: number): Fragment => ({
  text: text.trim(),
  column: column + text.length - text.trimStart().length,
});

class Reader {
  readonly #text: string;
  readonly #atoms = new Map<string, Atom>();
  #at = 0;
  #depth = 0;

  constructor(text: string) {
    this.#text = text;
  }

  property(): Property {
    const isAssumed = STARTS_WITH_FAIRNESS.test(this.#text);
    const fairness = isAssumed ? this.#assumptions() : [[]];
    if (isAssumed && !this.#accept("=> ⇒ implies ->")) this.#expected('"=>" after the fairness');
    const formula = this.#binary(0);
    if (this.#rest !== "") this.#expected("an operator such as & or U, or the end");
    return { formula, fairness, atoms: [...this.#atoms.values()] };
  }

  #assumptions(): Fairness[][] {
    let all = this.#assumption();
    for (;;) {
      if (this.#accept("or ∨ ||")) all = [...all, ...this.#assumption()];
      else if (this.#accept("&& & ∧ and")) {
        const right = this.#assumption();
        all = all.flatMap((left) => right.map((each) => [...left, ...each]));
      } else return all;
      if (all.length > LIMITS.alternatives)
        this.#fail(`fairness may have at most ${LIMITS.alternatives} alternatives`, "too-large");
    }
  }

  #assumption(): Fairness[][] {
    if (this.#accept("(")) return this.#closed(() => this.#assumptions());
    const isStrong = /^s/i.test(this.#rest);
    if (this.#accept("WEF SEF")) return [[{ isStrong, action: undefined }]];
    if (!this.#accept("WF SF wf sf")) this.#expected("WF(Op), SF(Op), WEF or SEF");
    return [[{ isStrong, action: this.#bracketed("(") }]];
  }

  #binary(level: number): Ltl {
    const operators = BINARY[level];
    if (!operators) return this.#nested(() => this.#unary());
    const outer = this.#depth;
    let left = this.#binary(level + 1);
    for (let kind; (kind = this.#among(operators));) {
      this.#deepen();
      left = { kind, left, right: this.#binary(level + 1) };
    }
    this.#depth = outer;
    return left;
  }

  #unary(): Ltl {
    FAIRNESS.lastIndex = this.#at;
    if (FAIRNESS.test(this.#text))
      this.#fail("fairness goes before the whole formula, as in WF(Op) => F {done = TRUE}");
    if (/^(?:![{(]|\[\s*\])/.test(this.#rest)) this.#fail("write not for !, and G for []");
    if (/^(?:current|det_output|BA|before_after|[#!])/.test(this.#rest))
      this.#fail(
        `${/^\w+|./.exec(this.#rest)?.[0] ?? ""} is not supported in a temporal formula`,
        "unsupported",
      );
    const kind = this.#among(UNARY);
    if (kind) return { kind, operand: this.#nested(() => this.#unary()) };
    if (this.#accept("(")) return this.#closed(() => this.#binary(0));
    if (this.#accept("true")) return { kind: "true" };
    // A state with an error ends the search, so no run that is judged has one.
    if (this.#accept("false error")) return { kind: "false" };
    const atom = this.#atom();
    const key = JSON.stringify(atom, (name, value: unknown) =>
      name === "column" ? undefined : value,
    );
    this.#atoms.set(key, this.#atoms.get(key) ?? atom);
    return { kind: "atom", atom: this.#atoms.get(key) ?? atom };
  }

  #atom(): Atom {
    const [rest, column] = [this.#rest, this.#at + 1];
    if (rest.startsWith("{")) return { kind: "predicate", predicate: this.#bracketed("{") };
    if (rest.startsWith("[")) return { kind: "taken", action: this.#bracketed("[") };
    const word = /^(\w+)\s*\(/.exec(rest)?.[1] ?? "";
    const [names, least = 0, most = 0] =
      COUNTS.find(([each]) => each.split(" ").includes(word)) ?? [];
    if (names && this.#accept(word))
      return { kind: "enabled", actions: itemsOf(this.#bracketed("(")), least, most };
    if (this.#accept("deadlock")) return { kind: "deadlock" };
    if (this.#accept("sink")) return { kind: "sink" };
    if (this.#accept("goal")) return { kind: "predicate", predicate: { text: "GOAL", column } };
    const change = this.#among(CHANGES);
    if (!change) return this.#expected("a formula, such as {x = 1}, e(Op) or [Op]");
    if (!this.#accept("(")) this.#expected('"("');
    return { kind: "change", change, expression: this.#closed(() => this.#bracketed("{")) };
  }

  /** The text between a bracket and the one that closes it. */
  #bracketed(open: "(" | "[" | "{"): Fragment {
    const rest = this.#rest;
    if (!rest.startsWith(open)) this.#expected(`"${open}"`);
    let depth = 0;
    for (const { 0: piece, index } of rest.matchAll(PIECE)) {
      depth += depthChange(piece);
      if (depth > 0) continue;
      if (piece !== { "(": ")", "[": "]", "{": "}" }[open]) break;
      const fragment = trimmed(rest.slice(1, index), this.#at + 2);
      this.#at += index + 1;
      return fragment;
    }
    return this.#fail(`this "${open}" is never closed`);
  }

  #closed<T>(read: () => T): T {
    const inner = this.#nested(read);
    if (!this.#accept(")")) this.#expected('")"');
    return inner;
  }

  #nested<T>(read: () => T): T {
    this.#deepen();
    const inner = read();
    this.#depth--;
    return inner;
  }

  #deepen(): void {
    if (++this.#depth > LIMITS.depth)
      this.#fail(`a formula may be nested at most ${LIMITS.depth} deep`, "too-large");
  }

  /** What is left, once white space is passed over. */
  get #rest(): string {
    const rest = this.#text.slice(this.#at).trimStart();
    this.#at = this.#text.length - rest.length;
    return rest;
  }

  #among<Kind>(table: readonly (readonly [Kind, string])[]): Kind | undefined {
    return table.find(([, spellings]) => this.#accept(spellings))?.[0];
  }

  /** Words need no space between them, as in `GF`. */
  #accept(spellings: string): boolean {
    const rest = this.#rest;
    const found = spellings.split(" ").find((each) => rest.startsWith(each));
    this.#at += found?.length ?? 0;
    return found !== undefined;
  }

  #expected(what: string): never {
    const found = this.#rest === "" ? "the end" : `"${excerpt(this.#rest.slice(0, 20))}"`;
    return this.#fail(`expected ${what}, but found ${found}`);
  }

  #fail(message: string, code?: string): never {
    throw refusalAt(this.#text.length - this.#rest.length + 1, message, code);
  }
}
