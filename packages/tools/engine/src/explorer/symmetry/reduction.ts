// Says which choices of constants, and which states, a permutation of the deferred sets takes to
// each other. A search keeps the first that it meets of each class, as it met it. So the ways to
// its states are real, and a canonical form is only ever a key.

import { canonical, type Bindings, type Setup, type Value } from "@b-machines/kernel";
import type { GivenSet } from "@b-machines/system";
import { Codecs } from "../../compiler/codes/codecs.ts";
import type { Declared } from "../../evaluator/environment.ts";
import { Fuel } from "../../evaluator/fuel.ts";
import type { Program } from "../../evaluator/program.ts";
import { isListed } from "../comparison/translation.ts";
import { keyOf } from "../space.ts";
import { CanonicalForm } from "./canonical-form.ts";
import { deferredIn, isMovable } from "./deferred.ts";
import { freeConstants } from "./free-constants.ts";

export class Reduction {
  /** The variables that a permutation can change. */
  readonly variables: readonly Declared[];
  readonly #fixedVariables: readonly Declared[];
  /** The free constants that it can change. A state's form includes them, so only permutations that fix them join two states. */
  readonly #constants: readonly Declared[];
  readonly #fixedConstants: readonly Declared[];
  readonly #sets: readonly GivenSet[];
  readonly #fuel = new Fuel();
  readonly #codecs = new Codecs(this.#fuel);
  readonly #ofStates: CanonicalForm;
  /** The setups whose constants some permutation fixes. In any other, each state is a class. */
  readonly #symmetric = new Set<Setup>();

  constructor({ environment, variables }: Program, overrides: Bindings) {
    const constants = freeConstants(environment, overrides);
    this.variables = variables.filter(isMovable);
    this.#fixedVariables = variables.filter((each) => !isMovable(each));
    this.#constants = constants.filter(isMovable);
    this.#fixedConstants = constants.filter((each) => !isMovable(each));
    const used = [...constants, ...variables].flatMap(({ type }) => deferredIn(type));
    this.#sets = environment.system.sets.filter(({ name }) => used.includes(name));
    this.#ofStates = this.formIn(this.#codecs);
  }

  get bytes(): number {
    return this.#codecs.bytes;
  }

  /** The first setup of each class. It must be asked before any state is. */
  *representatives(setups: readonly Setup[]): Generator<undefined, Setup[]> {
    const types = this.#constants.map(({ type }) => type);
    const form = new CanonicalForm(this.#codecs, this.#sets, types);
    const byKey = new Map<string | Setup, Setup>();
    for (const setup of setups) {
      const codes = this.#encode(form, valuesOf(this.#constants, setup.constants));
      const fixed = valuesOf(this.#fixedConstants, setup.constants);
      const text = codes && keyIn(form, codes, fixed);
      const key = text !== undefined && fixed.every(isListed) ? text : setup;
      if (!byKey.has(key)) {
        byKey.set(key, setup);
        if (codes && !form.last.isRigid && this.variables.length > 0) this.#symmetric.add(setup);
      }
      yield;
    }
    return [...byKey.values()];
  }

  /** It takes the constants that `constantsOf` gives, then the `variables`. */
  formIn(codecs: Codecs): CanonicalForm {
    const types = [...this.#constants, ...this.variables].map(({ type }) => type);
    return new CanonicalForm(codecs, this.#sets, types);
  }

  /** There are none if no two states of the setup are in one class. */
  constantsOf(setup: Setup): Value[] | undefined {
    return this.#symmetric.has(setup) ? valuesOf(this.#constants, setup.constants) : undefined;
  }

  /** Two states of a setup have one key only if they are in one class. */
  keyOf(setup: Setup, state: unknown): string {
    const constants = this.constantsOf(setup);
    const values = setup.variablesOf(state);
    const form = this.#ofStates;
    const codes =
      constants && this.#encode(form, [...constants, ...valuesOf(this.variables, values)]);
    return codes
      ? keyIn(form, codes, valuesOf(this.#fixedVariables, values))
      : `=${keyOf(setup, state)}`;
  }

  #encode(form: CanonicalForm, values: readonly Value[]): Int32Array | undefined {
    this.#fuel.refill();
    return form.encode(values);
  }
}

const valuesOf = (names: readonly Declared[], values: Bindings) =>
  names.map(({ name }) => values[name] ?? 0);

function keyIn(form: CanonicalForm, codes: Int32Array, fixed: readonly Value[]): string {
  const renamed = new Int32Array(codes.length);
  form.of(codes, renamed);
  return `${renamed.join()};${canonical(fixed)}`;
}
