// The truth of one scope's atoms in some states, and the search in it for a clause that is true in
// those states and false in another. A row is a state, with values for the scope's bound names.

import type { Valuation } from "@b-machines/engine";
import type { Value } from "@b-machines/kernel";
import type { Declaration } from "@b-machines/language";
import type { State } from "../reachability.ts";
import { unknownsIn } from "../sequent.ts";
import { isListed, type Atom } from "./atoms.ts";
import type { Samples } from "./samples.ts";
import type { Scope, Term } from "./vocabulary.ts";

/** An atom or its negation, with a bit for each row in which it is true. */
interface Literal {
  readonly text: string;
  readonly negation: string;
  readonly cost: number;
  readonly rows: bigint;
  /** Whether it has a value in every row. One that has not must come after its guard. */
  readonly isTotal: boolean;
  readonly isNegated: boolean;
}

export interface Found {
  readonly text: string;
  readonly cost: number;
}

/** How many of the cheapest literals are tried in a clause of one, two, three and four. */
const WIDTHS = [Infinity, 500, 100, 40];
const MAX_ROWS_OF_STATE = 36;
/** Of the rows of the state to rule out, this many are tried. */
const MAX_TARGETS = 9;
const COST_OF_BINDING = 1.5;
const COST_OF_LITERAL = 0.5;
/** What an atom costs more if it has none of the variables that the obligation is about. */
const COST_OF_STRAYING = 1.5;

export class Table {
  readonly #scope: Scope;
  readonly #samples: Samples;
  readonly #columns: { atom: Atom; names: Declaration[]; holds: bigint; fails: bigint }[];
  readonly #states = new Set<State>();
  #all = 0n;

  constructor(scope: Scope, atoms: readonly Atom[], samples: Samples) {
    const names = new Map<Term, Declaration[]>();
    const namesOf = (term: Term) => {
      if (!names.has(term)) names.set(term, unknownsIn(term.formula));
      return names.get(term) ?? [];
    };
    this.#scope = scope;
    this.#samples = samples;
    this.#columns = atoms.map((atom) => ({
      atom,
      names: atom.terms.flatMap(namesOf),
      holds: 0n,
      fails: 0n,
    }));
  }

  /** Whether the state was new. */
  add(state: State): boolean {
    if (this.#states.has(state)) return false;
    this.#states.add(state);
    for (const row of rowsOf(this.#scope, state, this.#samples)) {
      const [bit, truthOf] = [this.#all + 1n, this.#reader(state, row)];
      this.#all |= bit;
      for (const column of this.#columns) {
        const truth = truthOf(column.atom);
        if (truth !== undefined) column[truth ? "holds" : "fails"] |= bit;
      }
    }
    return true;
  }

  /** The cheapest clause that costs less than `limit`, and is true in every row but false in `target`. */
  clauseAgainst(
    target: State,
    focus: ReadonlySet<Declaration>,
    limit: number,
    isBanned: (text: string) => boolean,
  ): Found | undefined {
    let best: Found | undefined;
    const rows = rowsOf(this.#scope, target, this.#samples).slice(0, MAX_TARGETS);
    for (const row of rows) {
      const literals = this.#falseIn(target, row, focus);
      for (const [index, width] of WIDTHS.entries()) {
        const tried = literals.slice(0, width);
        const extend = (chosen: readonly Literal[], left: bigint, cost: number): void => {
          // Some literal must be true in the first row that is left.
          const [first, isLast] = [left & -left, chosen.length === index];
          for (const next of tried) {
            const total = cost + next.cost + COST_OF_LITERAL;
            if (total >= (best?.cost ?? limit)) return;
            if ((next.rows & first) !== first) continue;
            const rest = left & ~next.rows;
            if (!isLast && rest !== 0n) extend([...chosen, next], rest, total);
            const text = isLast && rest === 0n && this.#written([...chosen, next]);
            if (text && !isBanned(text)) best = { text, cost: total };
          }
        };
        extend([], this.#all, this.#scope.bound.length * COST_OF_BINDING);
      }
    }
    return best;
  }

  /** The cheapest first, and of two alike the stronger. */
  #falseIn(state: State, row: Valuation, focus: ReadonlySet<Declaration>): Literal[] {
    const truthOf = this.#reader(state, row);
    const literals = this.#columns.flatMap(({ atom, names, holds, fails }): Literal[] => {
      const isNegated = truthOf(atom);
      const rows = isNegated ? fails : holds;
      if (isNegated === undefined || (rows === 0n && this.#all !== 0n)) return [];
      const isAstray = names.length > 0 && !names.some((each) => focus.has(each));
      const [text, negation] = isNegated ? [atom.negation, atom.text] : [atom.text, atom.negation];
      const cost =
        atom.cost + (isNegated ? (atom.surcharge ?? 0) : 0) + (isAstray ? COST_OF_STRAYING : 0);
      return [{ text, negation, cost, rows, isNegated, isTotal: (holds | fails) === this.#all }];
    });
    const strength = (a: Literal, b: Literal) =>
      Number((b.rows & ~a.rows) === 0n) - Number((a.rows & ~b.rows) === 0n);
    return literals.sort((a, b) => a.cost - b.cost || strength(a, b));
  }

  #reader(state: State, row: Valuation): (atom: Atom) => boolean | undefined {
    const known = new Map<Term, Value | undefined>();
    const valueOf = (term: Term) => {
      if (!known.has(term)) known.set(term, this.#samples.valueOf(term.formula, state, row));
      return known.get(term);
    };
    return ({ terms, test }) => {
      const [a, b] = [terms.at(0), terms.at(-1)].map((each) => each && valueOf(each));
      return a === undefined || b === undefined ? undefined : test(a, b);
    };
  }

  /** As an implication, with the negated atoms as its premises. */
  #written(literals: readonly Literal[]): string {
    const ordered = literals.toSorted(
      (a, b) =>
        Number(b.isTotal) - Number(a.isTotal) ||
        Number(b.isNegated) - Number(a.isNegated) ||
        (a.text < b.text ? -1 : 1),
    );
    const { bound, premise } = this.#scope;
    const premises = [premise, ...ordered.slice(0, -1).map(({ negation }) => negation)];
    const body = [premises.filter(Boolean).join(" & "), ordered.at(-1)?.text]
      .filter(Boolean)
      .join(" => ");
    const names = bound.map(({ name }) => name).join(", ");
    if (bound.length > 0) return `!${bound.length > 1 ? `(${names})` : names}.(${body})`;
    return ordered.length > 1 ? `(${body})` : body;
  }
}

export function rowsOf({ bound, range }: Scope, state: State, samples: Samples): Valuation[] {
  if (!range) return [state.values];
  const set = samples.valueIn(range.formula, state);
  return (isListed(set) ? set.elements.slice(0, MAX_ROWS_OF_STATE) : []).map((item) => {
    const isPair = bound.length > 1 && typeof item === "object" && item.kind === "pair";
    const values = isPair ? [item.first, item.second] : [item];
    return new Map([...state.values, ...bound.map((each, at) => [each, values[at] ?? 0] as const)]);
  });
}
