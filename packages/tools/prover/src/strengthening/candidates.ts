// The guesses at a missing clause. There are far too many to list, so each is made when a state has to be ruled out.

import { INTEGER, present, printFormula, type Declaration } from "@b-machines/language";
import { and, implies, mentions, nameOf, predicate } from "@b-machines/system";
import type { Generated } from "../obligations/ledger.ts";
import { closed } from "../obligations/possibility.ts";
import { simplifier } from "../explanation.ts";
import type { State } from "../reachability.ts";
import { freeNamesOf, unknownsIn } from "../sequent.ts";
import { atomsOf, compoundsOf, shapesOf, type Bounds } from "./atoms.ts";
import { equationsOf } from "./equations.ts";
import { Listings } from "./listing.ts";
import type { Samples } from "./samples.ts";
import { rowsOf, Table } from "./table.ts";
import { isOfType, type Scope, type Term, type Vocabulary } from "./vocabulary.ts";

/** No dearer clause is guessed from atoms. */
const MAX_COST = 14;
/** What an obligation costs, when it is itself taken as a clause. */
const COST_OF_OBLIGATION = 11;
const MAX_LENGTH = 300;
const MAX_SCOPES = 12;
const MAX_ATOMS = 6000;
/** How many states a table starts with. It gets more as its clauses turn out to be false. */
const FIRST_STATES = 24;
const MAX_ROUNDS = 60;
const MAX_NUMERALS = 10;
const MAX_LISTED = 16;

export class Candidates {
  /** Those that have been tried, and are not kept by the operations. */
  readonly banned = new Set<string>();
  readonly #vocabulary: Vocabulary;
  readonly #samples: Samples;
  readonly #scopes: readonly Scope[];
  /** How often each obligation has asked for a clause. */
  readonly #tries = new Map<string, number>();
  readonly #tables = new Map<Scope, Table>();
  /** The clauses that are not made of atoms, as they were for this many samples. */
  #whole: { readonly count: number; readonly terms: readonly Term[] } | undefined;

  constructor(vocabulary: Vocabulary, samples: Samples) {
    this.#vocabulary = vocabulary;
    this.#samples = samples;
    this.#scopes = vocabulary.scopes().slice(0, MAX_SCOPES);
  }

  /** The cheapest that is true in every sample, and false in a state that refutes an obligation. */
  against(
    state: State,
    obligation: Generated,
    isLate: () => boolean,
    isOwn: boolean,
  ): Term | undefined {
    const samples = this.#samples;
    const focus = new Set<Declaration>(unknownsIn(obligation.goal, ...obligation.facts));
    const isFalse = ({ formula }: Term) => samples.valueIn(formula, state) === false;
    const [whole] = this.plausible(obligation, isFalse, isOwn);
    // Where small clauses have not been enough, one that says more at once is worth its price.
    const tries = this.#tries.get(obligation.subject + obligation.name) ?? 0;
    this.#tries.set(obligation.subject + obligation.name, tries + 1);
    let [best, limit] = [whole, whole ? whole.cost - tries / 2 : MAX_COST];
    for (const scope of this.#scopes) {
      // A clause with bound names costs at least this much.
      if (limit <= 2 + 1.5 * scope.bound.length) continue;
      const table = this.#tableOf(scope);
      for (let round = 0; round < MAX_ROUNDS && !isLate(); round++) {
        const found = table.clauseAgainst(state, focus, limit, (text) => this.banned.has(text));
        if (!found) break;
        const [clause] = this.#vocabulary.term(found.text, found.cost);
        const sample = clause && samples.against(clause.formula);
        if (clause && !sample && isFalse(clause)) [best, limit] = [clause, clause.cost];
        else if (!sample || !table.add(sample)) this.banned.add(found.text);
      }
    }
    return best;
  }

  /** The clauses that are not made of atoms, and are true in every sample. The cheapest come first. */
  plausible(obligation: Generated, isWanted: (clause: Term) => boolean, isOwn: boolean): Term[] {
    const count = this.#samples.states.length;
    if (this.#whole?.count !== count) this.#whole = { count, terms: this.#wholeClauses() };
    return [...this.#whole.terms, ...(isOwn ? this.#asClause(obligation) : [])]
      .filter((each) => !this.banned.has(each.text) && isWanted(each))
      .filter(({ formula }) => !this.#samples.against(formula))
      .sort((a, b) => a.cost - b.cost);
  }

  #wholeClauses(): Term[] {
    const [vocabulary, samples] = [this.#vocabulary, this.#samples];
    const { variables, constants } = vocabulary;
    const sizes = variables.flatMap(({ text }) => vocabulary.term(`card(${text})`, 2));
    const sums = this.#termsOf(this.#scopes[0]).filter(({ text }) => text.startsWith("SIGMA("));
    const integers = [...variables, ...constants, ...sizes, ...sums].filter(isOfType(INTEGER));
    const rows = samples
      .some(500)
      .map((state) => integers.map(({ formula }) => samples.valueIn(formula, state)));
    const equations = equationsOf(
      integers.map(({ text }) => text),
      rows,
    );
    const listings = new Listings(vocabulary, samples);
    return [
      // An equation that every sample meets is seldom chance, so its length counts for little.
      ...equations.flatMap((text) => vocabulary.term(text, 2 + text.split(" ").length / 10)),
      ...variables.flatMap(shapesOf).flatMap((text) => vocabulary.term(text, 4)),
      ...variables.flatMap((each) => listings.ofValues([each], MAX_LISTED)),
      ...variables.flatMap((each) => listings.ofElements(each, MAX_LISTED)),
    ];
  }

  /** That the obligation holds for all inputs and choices. It is true wherever the machine is right. */
  #asClause({ facts, goal, subject }: Generated): Term[] {
    if (subject === "INITIALISATION") return [];
    const body = simplifier()(implies(and(...facts), goal));
    const own = freeNamesOf([body]).filter(
      ({ kind }) => !["variable", "constant", "parameter"].includes(kind),
    );
    const equations = own.flatMap((each) =>
      present(each.standsFor).map((value) => predicate("=", nameOf(each), value)),
    );
    const text = printFormula(closed("!", own, implies(and(...equations), body)));
    if (text.length > MAX_LENGTH) return [];
    return this.#vocabulary.term(own.length > 0 ? text : `(${text})`, COST_OF_OBLIGATION);
  }

  #tableOf(scope: Scope): Table {
    const known = this.#tables.get(scope);
    if (known) return known;
    const { bound } = scope;
    const simple = this.#termsOf(scope);
    const compounds = compoundsOf(
      simple,
      bound.length > 0 ? 3 : 7,
      this.#vocabulary.moduli,
    ).flatMap(([text, cost]) => this.#vocabulary.term(text, cost, bound));
    const terms = [...simple, ...compounds.filter((a) => !simple.some((b) => a.text === b.text))];
    const rows = this.#samples
      .some(bound.length > 0 ? 200 : 2000)
      .flatMap((state) => rowsOf(scope, state, this.#samples).map((row) => ({ state, row })));
    const valuesOf = ({ formula }: Term) =>
      rows.flatMap(({ state, row }) => this.#samples.valueOf(formula, state, row) ?? []);
    const isBound = ({ formula }: Term) => mentions(formula, bound);
    const mayChange = (term: Term) =>
      isBound(term) || unknownsIn(term.formula).some(({ kind }) => kind === "variable");
    const [boundTerms, changing] = [
      new Set(terms.filter(isBound)),
      new Set(terms.filter(mayChange)),
    ];
    const atoms = atomsOf(terms, this.#vocabulary, (term) => this.#boundsOf(valuesOf(term)))
      .filter((atom) => atom.terms.some((each) => changing.has(each)))
      // Under a quantifier, only the plainest conditions on the whole state are worth having.
      .filter(
        (atom) =>
          bound.length === 0 || atom.cost <= 2 || atom.terms.some((each) => boundTerms.has(each)),
      )
      .sort((a, b) => a.cost - b.cost);
    const table = new Table(scope, atoms.slice(0, MAX_ATOMS), this.#samples);
    for (const state of this.#samples.some(FIRST_STATES)) table.add(state);
    this.#tables.set(scope, table);
    return table;
  }

  #termsOf(scope: Scope | undefined): Term[] {
    const states = this.#samples.some(200);
    const isFunction = ({ text }: Term) =>
      this.#vocabulary
        .term(`card(dom(${text})) = card(${text})`, 0)
        .some(({ formula }) =>
          states.every((state) => this.#samples.valueIn(formula, state) !== false),
        );
    const known = new Map<Term, boolean>();
    const remembered = (term: Term) => {
      if (!known.has(term)) known.set(term, isFunction(term));
      return known.get(term) === true;
    };
    return scope ? this.#vocabulary.termsOf(scope, remembered) : [];
  }

  /**
   * Small numbers and those of the text, where they lie among a term's values. The extremes of a search
   * that was cut short say more of the search than of the machine.
   */
  #boundsOf(values: readonly unknown[]): Bounds {
    const numbers = values.filter((each) => typeof each === "number");
    const low = numbers.reduce((a, b) => Math.min(a, b), Infinity);
    const high = numbers.reduce((a, b) => Math.max(a, b), -Infinity);
    const written = this.#vocabulary.numerals.map(Number).filter(Number.isSafeInteger);
    const isNear = (each: number) => low <= each && each <= high + 1;
    const above = written.filter((each) => each > high).sort((a, b) => a - b);
    const costing = (cost: number, all: readonly number[]) =>
      all.slice(0, MAX_NUMERALS).map((each) => [each, cost] as const);
    const extremes = [low, high].filter(
      (each) => Number.isFinite(each) && (this.#samples.isComplete || Math.abs(each) <= 3),
    );
    const costs = new Map([
      ...costing(1.5, above.slice(0, 2)),
      ...costing(1.25, extremes),
      ...costing(1, written.filter(isNear)),
      ...costing(0.75, [0, 1].filter(isNear)),
    ]);
    return { costs, isFlag: high - low <= 1 };
  }
}
