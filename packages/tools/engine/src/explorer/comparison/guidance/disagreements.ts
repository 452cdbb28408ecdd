// Calls that take one path in the reference and an unlike one in the other machine. The conditions of both
// paths are solved together, over the states of both. They only suggest calls, so no verdict rests on them.

import { canonical, type Value } from "@b-machines/kernel";
import { printFormula, type Declaration } from "@b-machines/language";
import type { Operation, System } from "@b-machines/system";
import { negationOf } from "../../../evaluator/built.ts";
import { Environment } from "../../../evaluator/environment.ts";
import { compileFormula } from "../../../evaluator/formulas.ts";
import { Paths } from "../../../evaluator/routes/paths.ts";
import { Route } from "../../../evaluator/routes/route.ts";
import { SpecificationSetup, type State } from "../../../evaluator/setup.ts";
import { readsAny, type Term, type Unbound } from "../../../evaluator/term.ts";
import type { Move } from "../../guided/moves.ts";
import { pairAt } from "../judge.ts";
import { givenIn, type Translation } from "../translation.ts";

const MAX_ROUTES = 100;

/** The same text can mean two things, so the wording has the constants that it reads. */
export function wordingOf(
  { node, reads }: Term,
  { slots }: Pick<SpecificationSetup, "slots">,
): string {
  return `${printFormula(node)} ${canonical(reads.flatMap((slot) => slots[slot] ?? []))}`;
}

/** Gives a second System's names slots in the first one's frames. */
class Guest extends Environment {
  readonly #host: Environment;
  readonly #aliases: Map<Declaration, Declaration>;

  constructor(system: System, host: Environment, aliases: Map<Declaration, Declaration>) {
    super(system, host.context);
    this.#host = host;
    this.#aliases = aliases;
  }

  override slotOf(declaration: Declaration): number {
    const alias = this.#aliases.get(declaration) ?? { ...declaration };
    this.#aliases.set(declaration, alias);
    return this.#host.slotOf(alias);
  }

  override replacing(replaced: ReadonlyMap<Declaration, Term>): Environment {
    return Object.assign(new Guest(this.system, this.#host, this.#aliases), { replaced });
  }
}

interface Way {
  readonly unknowns: readonly Unbound[];
  readonly conditions: readonly Term[];
}

export class Disagreements {
  readonly #host: Environment;
  readonly #guest: Guest;
  readonly #aliases = new Map<Declaration, Declaration>();
  readonly #translation: Translation;
  /** The constants of both. */
  readonly #slots: (Value | undefined)[];
  readonly #theirVariables: readonly number[];
  readonly #variables: ReadonlySet<number>;

  constructor(reference: SpecificationSetup, other: SpecificationSetup, translation: Translation) {
    const { system } = other.program.environment;
    this.#host = reference.program.environment;
    this.#guest = new Guest(system, this.#host, this.#aliases);
    this.#translation = translation;
    this.#theirVariables = system.variables.map(({ declaration }) =>
      this.#guest.slotOf(declaration),
    );
    this.#variables = new Set([
      ...reference.program.variables.map(({ slot }) => slot),
      ...this.#theirVariables,
    ]);
    this.#slots = this.#withConstantsOf(other, reference.slots.slice());
  }

  #withConstantsOf({ program, slots }: SpecificationSetup, into: (Value | undefined)[]) {
    for (const { declaration } of this.#guest.system.constants)
      into[this.#guest.slotOf(declaration)] = slots[program.environment.slotOf(declaration)];
    return into;
  }

  movesOf(operation: string): Move[] {
    const headers = this.#translation.headersOf(operation);
    const ours = this.#host.system.operations.get(operation);
    const theirs =
      typeof headers === "string" ? undefined : this.#guest.system.operations.get(headers[1].name);
    if (!ours || !theirs) return [];
    return this.#routesOf(ours, theirs).map((route) => ({
      operation,
      propose: (at, chance) => {
        const { reference, other } = pairAt(at);
        const [[own], [{ setup, state }]] = [reference.members, other.members];
        if (!(own.setup instanceof SpecificationSetup && setup instanceof SpecificationSetup))
          return undefined;
        const frame = own.setup.frameToLookAt(own.state as State);
        this.#withConstantsOf(setup, frame.slots);
        for (const [index, slot] of this.#theirVariables.entries())
          frame.slots[slot] = (state as State)[index];
        return route.draw(frame, chance);
      },
    }));
  }

  #routesOf(ours: Operation, theirs: Operation): Route[] {
    const inputs = ours.inputs.map((each) => this.#host.declared(each));
    // Elements may be named differently, so an input that has any is not shared.
    const unshared = theirs.inputs.flatMap((each, index) => {
      const own = ours.inputs[index];
      if (!own || givenIn(this.#host.typeOf(own.declaration.type)).length > 0)
        return this.#guest.declared(each);
      this.#aliases.set(each.declaration, own.declaration);
      return [];
    });
    const [a, b] = [waysOf(ours, this.#host), waysOf(theirs, this.#guest)];
    const wordsOf = (terms: readonly Term[]) =>
      terms.map((each) => wordingOf(each, { slots: this.#slots }));
    const excludes = (first: Way, second: Way) => {
      const known = wordsOf(first.conditions);
      return second.conditions.some((each) =>
        wordsOf(negationOf(each)).every((one) => known.includes(one)),
      );
    };
    const isNews = (first: Way, second: Way) =>
      wordsOf(first.conditions).join() !== wordsOf(second.conditions).join() &&
      !excludes(first, second) &&
      !excludes(second, first);
    const routes: Route[] = [];
    const pairs = [
      ...b.refusals.map((refusal) => [a.admission, refusal] as const),
      ...a.paths.flatMap((first) => b.paths.map((second) => [first, second] as const)),
    ];
    for (const [first, second] of pairs) {
      if (routes.length >= MAX_ROUTES) break;
      if (!isNews(first, second)) continue;
      const unknowns = [...unshared, ...first.unknowns, ...second.unknowns];
      routes.push(
        new Route(
          "fails",
          inputs,
          unknowns,
          [...first.conditions, ...second.conditions],
          this.#variables,
        ),
      );
    }
    return routes;
  }
}

/** The ways to meet an operation's precondition, to break it at each conjunct, and to go on through its body. */
function waysOf({ precondition, body, outputs }: Operation, environment: Environment) {
  const unset = outputs.map((each) => environment.declared(each));
  const wayOf = (conditions: readonly Term[], unknowns: readonly Unbound[] = []): Way => ({
    unknowns,
    conditions: conditions.filter((each) => !readsAny(each, unset)),
  });
  const guard = precondition.map((each) => compileFormula(each, environment));
  return {
    admission: wayOf(guard),
    refusals: guard.map((each, index) => wayOf([...guard.slice(0, index), ...negationOf(each)])),
    paths: new Paths(environment)
      .of(body)
      .map(({ conditions, choices }) => wayOf([...guard, ...conditions], choices)),
  };
}
