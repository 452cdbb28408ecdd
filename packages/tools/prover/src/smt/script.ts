// One SMT-LIB script as it is built. Every symbol is numbered, so no user's text reaches the solver.

import type { Type } from "@b-machines/language";
import { checkLimit } from "./limits.ts";
import { call, degreeOf, type Term } from "./terms.ts";

export interface Universe {
  /** The elements of each enumerated set. A search for a counterexample lists the deferred sets here too. */
  readonly sets: ReadonlyMap<string, readonly string[]>;
  readonly maxint: number;
  readonly minint: number;
  /** How many elements an unknown set may have. With this bound a script can find a counterexample, but proves nothing. */
  readonly slots?: number;
}

const MAX_DEGREE = 20;
/** A term of at least this many characters is given a name. */
const WORTH_NAMING = 60;
/** A bound variable, a constant or a set's element. */
const ATOM = /[?ce]\d+(?:_\d+)?/g;

/** A quantified formula or a detail is kept with its name, so that `text` can either define the name or only declare it. */
type Line = string | { readonly name: string; readonly formula: Term };

export class Script {
  readonly universe: Universe;
  /** A set up to this size is taken element by element, with no quantifier. */
  readonly maxListed: number;
  readonly #lines: Line[] = [];
  readonly #sorts = new Map<Term, string>();
  readonly #elements = new Map<string, { terms: Term[]; byName: ReadonlyMap<string, Term> }>();
  readonly #degrees = new Map<Term, number>();
  readonly #remembered = new Map<string, string>();
  readonly #scope: Term[] = [];
  #symbols = 0;
  #steps = 0;
  #depth = 0;
  #length = 0;
  #lemmas = 0;

  constructor(universe: Universe) {
    this.universe = universe;
    this.maxListed = universe.slots === undefined ? 24 : 144;
  }

  get hasQuantifiers(): boolean {
    return this.#lines.some((line) => typeof line !== "string");
  }

  /** Whether what was worked out while it was built has already shown that it cannot be satisfied. */
  get isContradictory(): boolean {
    return this.#lines.includes("(assert false)");
  }

  get isUnderBinder(): boolean {
    return this.#scope.length > 0;
  }

  get isInLemma(): boolean {
    return this.#lemmas > 0;
  }

  /** With `opaque`, each quantified formula and each detail is an unknown Boolean, so only the answer `unsat` can be trusted. */
  text(quantifiers: "opaque" | "defined"): string {
    const written = this.#lines.map((line) => {
      if (typeof line === "string") return line;
      return quantifiers === "opaque"
        ? `(declare-const ${line.name} Bool)`
        : `(define-fun ${line.name} () Bool ${line.formula})`;
    });
    return written.join("\n");
  }

  /** Counts one step of work, on this term if there is one. */
  spend(term = ""): void {
    checkLimit("steps", ++this.#steps);
    checkLimit("termLength", term.length);
  }

  /**
   * The same function, with its calls counted towards the limit on depth. Every recursion whose depth
   * a user's text decides must pass through such a function, so that it cannot overflow the stack.
   */
  nested<A extends unknown[], R>(work: (...args: A) => R): (...args: A) => R {
    return (...args) => {
      checkLimit("depth", this.#depth + 1);
      this.#depth++;
      try {
        return work(...args);
      } finally {
        this.#depth--;
      }
    };
  }

  /** A pair or a record has a sort for each part. A set has an array sort, for where it must be a single term. */
  sortsOf(type: Type): string[] {
    if (type.kind === "given") return [this.#givenSort(type.name)];
    if (type.kind === "set") return [`(Array ${this.sortsOf(type.element).join(" ")} Bool)`];
    if (type.kind === "pair" || type.kind === "record")
      return partTypesOf(type).flatMap((each) => this.sortsOf(each));
    return [type.kind === "integer" || type.kind === "string" ? "Int" : "Bool"];
  }

  /** A deferred set has no list of elements, since it is an uninterpreted sort. */
  elementsOf(set: string): readonly Term[] | undefined {
    this.#givenSort(set);
    return this.#elements.get(set)?.terms;
  }

  elementNamed(set: string, name: string): Term | undefined {
    this.#givenSort(set);
    return this.#elements.get(set)?.byName.get(name);
  }

  /** Strings are only ever compared, so each is a number. */
  stringOf(text: string): Term {
    return this.#once(`"${text}`, () => String(this.#symbols++));
  }

  textOf(number: Term): string | undefined {
    return [...this.#remembered]
      .find(([key, value]) => key.startsWith('"') && value === number)?.[0]
      .slice(1);
  }

  declare(parameters: readonly string[], sort: string): (args: readonly Term[]) => Term {
    const name = `${parameters.length > 0 ? "f" : "c"}${this.#symbols++}`;
    this.#add(`(declare-fun ${name} (${parameters.join(" ")}) ${sort})`);
    if (parameters.length === 0) this.#sorts.set(name, sort);
    return (args) => call(name, args);
  }

  /** Asserts a term. Under a quantifier, it is asserted for every value of the bound variables. */
  assume(term: Term, weight?: "detail"): void {
    this.spend(term);
    if (term === "true") return;
    const closed = this.#closed(this.#boundIn(term), term);
    this.#add(`(assert ${weight ? this.#named(closed) : closed})`);
  }

  assumeLemma(encode: () => Term): void {
    this.#lemmas++;
    try {
      this.assume(encode());
    } finally {
      this.#lemmas--;
    }
  }

  forAll(sorts: readonly string[], body: (variables: Term[]) => Term): Term {
    const [variables, term] = this.withVariables(sorts, (bound) => [bound, body(bound)] as const);
    return this.#closed(
      variables.filter((each) => mentions(term, each)),
      term,
    );
  }

  withVariables<T>(sorts: readonly string[], use: (variables: Term[]) => T): T {
    const variables = sorts.map((sort) => {
      const name = `?${this.#symbols++}`;
      this.#sorts.set(name, sort);
      return name;
    });
    this.#scope.push(...variables);
    try {
      return use(variables);
    } finally {
      this.#scope.length -= variables.length;
    }
  }

  /** A name for a long term, so that using it twice does not double the script. */
  shared(term: Term, sort: string): Term {
    this.spend(term);
    if (term.length < WORTH_NAMING || this.#boundIn(term).length > 0) return term;
    return this.#once(term, () => {
      const name = `c${this.#symbols++}`;
      this.#add(`(define-fun ${name} () ${sort} ${term})`);
      this.#degrees.set(name, this.#degreeOf(term));
      this.#sorts.set(name, sort);
      return name;
    });
  }

  /**
   * Z3 multiplies a polynomial out before it counts any steps, so `x := x * x` over and over would never
   * end. A product of too high a degree is left unknown, which can lose a proof but never make one.
   */
  ofLimitedDegree(product: Term): Term {
    if (this.#degreeOf(product) <= MAX_DEGREE) return product;
    return this.valueDeterminedBy(`product ${product}`, ["Int"], () => undefined).join();
  }

  #degreeOf(term: Term): number {
    return degreeOf(term, (name) => this.#degrees.get(name) ?? 1);
  }

  /**
   * Terms for a value that `description` determines, such as a set's size. Descriptions that differ
   * only in their names share functions, so what is known of `card(f(x))` for all x applies to
   * `card(f(a))`. `introduce` says what is known of the value, once for each description.
   */
  valueDeterminedBy(
    description: string,
    sorts: readonly string[],
    introduce: (terms: Term[]) => void,
  ): Term[] {
    const terms = sorts.map((sort, index) =>
      this.functionDeterminedBy(`${index} ${description}`, [], sort)([]),
    );
    if (this.isFirst(terms.join())) introduce(terms);
    return terms;
  }

  /** The same for a function, of which the caller says what is known. */
  functionDeterminedBy(
    description: string,
    parameters: readonly string[],
    sort: string,
  ): (args: readonly Term[]) => Term {
    this.spend(description);
    const atoms = new Map<Term, number>();
    const shape = description.replace(ATOM, (each) => {
      if (!atoms.has(each)) atoms.set(each, atoms.size);
      return `#${atoms.get(each) ?? 0}`;
    });
    const isFree = (atom: Term) => !atom.startsWith("?") || this.#scope.includes(atom);
    const sortOf = (atom: Term) => this.#sorts.get(atom) ?? "";
    const free = [...atoms.keys()].filter(isFree);
    const places = [...atoms.keys()].map(
      (each) => `${isFree(each) ? "free" : "bound"} ${sortOf(each)}`,
    );
    const name = this.#once([sort, ...parameters, shape, ...places].join(), () =>
      this.declare([...free.map(sortOf), ...parameters], sort)([]),
    );
    return (args) => call(name, [...free, ...args]);
  }

  /** True only the first time that it is asked about this text, whatever its bound names. */
  isFirst(text: string): boolean {
    const key = `first ${renumbered(text)}`;
    return !this.#remembered.has(key) && this.#remembered.set(key, "").has(key);
  }

  #add(line: Line): void {
    this.#length += (typeof line === "string" ? line : line.formula).length;
    checkLimit("scriptLength", this.#length);
    this.#lines.push(line);
  }

  #closed(variables: readonly Term[], body: Term): Term {
    if (variables.length === 0) return body;
    this.spend(body);
    const formula = `(forall (${variables.map((each) => `(${each} ${this.#sorts.get(each) ?? ""})`).join(" ")}) ${body})`;
    const isOpen = this.#boundIn(body).some((each) => !variables.includes(each));
    return isOpen ? formula : this.#named(formula);
  }

  #named(formula: Term): Term {
    return this.#once(renumbered(formula), () => {
      const name = `c${this.#symbols++}`;
      this.#add({ name, formula });
      this.#sorts.set(name, "Bool");
      return name;
    });
  }

  #boundIn(term: Term): Term[] {
    return this.#scope.filter((each) => mentions(term, each));
  }

  #givenSort(set: string): string {
    return this.#once(`set ${set}`, () => {
      const number = this.#symbols++;
      const names = this.universe.sets.get(set);
      const byName = new Map(names?.map((name, index) => [name, `e${number}_${index}`]));
      const elements = names && [...byName.values()];
      if (elements) this.#elements.set(set, { terms: elements, byName });
      for (const each of elements ?? []) this.#sorts.set(each, `S${number}`);
      this.#add(
        elements
          ? `(declare-datatype S${number} (${elements.map((each) => `(${each})`).join(" ")}))`
          : `(declare-sort S${number} 0)`,
      );
      return `S${number}`;
    });
  }

  #once(key: string, make: () => string): string {
    const value = this.#remembered.get(key) ?? make();
    this.#remembered.set(key, value);
    return value;
  }
}

/** A record's parts are in the alphabetical order of their labels. */
export function partTypesOf(type: Type): Type[] {
  if (type.kind === "pair") return [type.first, type.second];
  return type.kind === "record"
    ? fieldsOf(type).flatMap((name) => type.fields.get(name) ?? [])
    : [];
}

export function fieldsOf(type: Type | undefined): string[] {
  return type?.kind === "record" ? [...type.fields.keys()].sort() : [];
}

const mentions = (term: Term, variable: Term) =>
  term === variable ||
  term.includes(`${variable} `) ||
  term.includes(`${variable})`) ||
  term.endsWith(variable);

/** The same text for two terms that differ only in their bound names. */
export function renumbered(text: string): string {
  const order = new Map<string, number>();
  return text.replace(/\?\d+/g, (each) => {
    if (!order.has(each)) order.set(each, order.size);
    return `?${order.get(each) ?? 0}`;
  });
}
