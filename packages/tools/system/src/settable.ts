// Which constants can be set, by what names, and which conjunct is each one's definition.

import { excerpt, InputError, type Bindings, type Setup, type Value } from "@b-machines/kernel";
import {
  conjunctsOf,
  isOperation,
  type CheckedMachine,
  type Formula,
  type Name,
  type Span,
} from "@b-machines/language";

/**
 * The constants and parameters of some machines, which come after those that they name. Each is known by
 * the place of its declaration, since machines that cannot see each other may use one name.
 */
export class Settable {
  readonly #byName = new Map<string, Span>();
  readonly #names = new Map<Span, string>();
  readonly #definitions = new Map<Span, Formula>();

  constructor(machines: readonly CheckedMachine[]) {
    const visible = [...(machines.at(-1)?.scope.names.values() ?? [])];
    // A later entry takes the name from an earlier one.
    for (const { name, span } of [
      ...machines.flatMap(({ tree }) => tree.parameters),
      ...machines.flatMap(({ tree }) => tree.constants),
      ...visible.filter(({ kind }) => kind === "constant" || kind === "parameter"),
    ])
      this.#byName.set(name, span);
    for (const { tree } of machines) {
      for (const { name, span } of [...tree.parameters, ...tree.constants]) {
        const own = this.#byName.get(name) === span ? name : `${tree.name.name}.${name}`;
        this.#byName.set(own, span);
        this.#names.set(span, own);
      }
      for (const conjunct of [tree.constraints, tree.properties].flatMap((each) =>
        conjunctsOf(each),
      )) {
        const [left] = isOperation(conjunct, "=") ? conjunct.operands : [];
        const span = left?.kind === "name" ? left.declaration?.span : undefined;
        if (span && !this.#definitions.has(span)) this.#definitions.set(span, conjunct);
      }
    }
  }

  has(name: string): boolean {
    return this.#byName.has(name);
  }

  /** A name that several share stays with the one that the main machine sees. The rest are as `Board.size`. */
  nameOf({ name, span }: Name): string {
    return this.#names.get(span) ?? name;
  }

  /** Its first conjunct `c = E`: in its own machine if that has one, and else in one that sees or includes it. */
  definitionOf(constant: Span): Formula | undefined {
    return this.#definitions.get(constant);
  }

  /** Throws an `InputError` for a name that is no constant's. */
  override(overrides: Bindings): Override[] {
    return Object.entries(overrides).map(([name, value]) => {
      const constant = this.#byName.get(name);
      if (constant) return { name, constant, value, replaces: this.definitionOf(constant) };
      throw new InputError({
        code: "unknown-name",
        message: `there is no constant ${excerpt(name)}`,
      });
    });
  }
}

/** The constants that were set, with their values. */
export function overridesOf({ constants, overridden }: Setup): Bindings {
  return Object.fromEntries(
    Object.entries(constants).filter(([name]) => overridden.includes(name)),
  );
}

export interface Override {
  readonly name: string;
  readonly constant: Span;
  readonly value: Value;
  /** The conjunct that gives way to it. Every other must still hold. */
  readonly replaces: Formula | undefined;
}
