// A System as a Model, the interface through which tools run any machine.

import {
  MachineError,
  type Attempt,
  type Bindings,
  type Declaration,
  type Diagnostic,
  type Fault,
  type Model,
  type Setup,
  type Value,
} from "@b-machines/kernel";
import { placeOf, type Specification } from "@b-machines/language";
import {
  deferredElementsIn,
  elaborate,
  readFormula,
  type SizeOptions,
  type System,
} from "@b-machines/system";
import { Constants, satisfiable } from "./constants.ts";
import { Context, type Slots } from "./context.ts";
import { evaluate } from "./definedness/index.ts";
import { Environment } from "./environment.ts";
import { faultOf, faultOfDoubt } from "./evidence.ts";
import { compileFormula } from "./formulas.ts";
import type { Doubt } from "./limits.ts";
import { compileProgram, type Program } from "./program.ts";
import { SpecificationSetup } from "./setup.ts";
import type { Term } from "./term.ts";
import { TraceFormulas } from "./trace-formulas.ts";
import { settled } from "./values/sets.ts";

/**
 * A formula's value in a state of this model, or of another with the same names. A predicate gives a
 * boolean. Throws a `MachineError` if it has no value, or none can be found. In another model's state,
 * it also throws if it is not known to have a value for all the values of its bound names.
 */
export type Query = (setup: Setup, state: unknown) => Value;

/** A `.mch` file that can be run. */
export interface SpecificationModel extends Model {
  /** MAXINT, MININT, and the size of each deferred set. */
  readonly sizes: Readonly<Record<string, number>>;
  /** For a refinement: its own variables, then those of each level above it. One that is kept is in several. */
  readonly levels?: readonly { readonly machine: string; readonly variables: readonly string[] }[];
  /** About what the file asks for and is not done. */
  readonly warnings: readonly Diagnostic[];
  /** The main machine's SCOPE definition, if it has one. Throws an `InputError` if that is no predicate. */
  scope(): Query | undefined;
  /** Where the PROPERTIES have no value for some choice of constants, even one that a later conjunct rules out. */
  illDefinedProperties(overrides: Bindings): Fault[];
  /** Reads a formula in the main machine's scope. Throws an `InputError` if it is ill typed. */
  query(text: string, expected?: "predicate", origin?: string): Query;
}

/** The evaluator's models and queries carry what they were compiled to under this key, which is no part of their API. */
const COMPILED = Symbol("compiled");

interface Compiled {
  readonly program: Program;
  /** For a query. */
  readonly term?: Term;
}

/** Nothing for a model or a predicate that is written in TypeScript. */
export function compiledOf(subject: object | undefined): Compiled | undefined {
  return (subject as { [COMPILED]?: Compiled } | undefined)?.[COMPILED];
}

/** `overrides` are those that `setUp` will be given, since they can bear on a deferred set's size. */
export function modelOf(
  specification: Specification,
  options: SizeOptions = {},
  overrides: Bindings = {},
): SpecificationModel {
  return sizedModelOf(elaborate(specification, options, overrides), overrides);
}

/** With the first sizes of the deferred sets that the PROPERTIES allow. */
export function sizedModelOf(
  system: System,
  overrides: Bindings = {},
  context = new Context(),
): SpecificationModel {
  const { system: sized, resizable } = satisfiable(system, overrides, context);
  return modelOfSystem(sized, resizable, context);
}

/** `resizable` has the deferred sets of which another size might let the PROPERTIES hold. */
export function modelOfSystem(
  system: System,
  resizable: readonly string[] = [],
  context = new Context(),
): SpecificationModel {
  const environment = new Environment(system, context);
  const constants = new Constants(environment);
  const program = compileProgram(environment);
  const { definitions } = system.scope;
  const deferred = system.sets.filter(({ isDeferred }) => isDeferred);
  let reader: TraceFormulas | undefined;

  const model: SpecificationModel = {
    name: system.name,
    get reader() {
      return (reader ??= new TraceFormulas(constants, program));
    },
    declarations: {
      constants: constants.declarations,
      variables: program.variables.map(declarationOf),
      operations: [...program.operations].map(([name, { inputs, outputs }]) => ({
        name,
        params: inputs.map(declarationOf),
        outputs: outputs.map(declarationOf),
      })),
    },
    sizes: {
      MAXINT: system.maxint,
      MININT: system.minint,
      ...Object.fromEntries(deferred.map(({ name, elements }) => [name, elements.length])),
    },
    ...(system.levels.length > 1 && { levels: levelsOf(system) }),
    warnings: definitions
      .filter(({ name }) => /^ASSERT_(LTL|CTL)/.test(name.name))
      .map(({ name }) => ({
        code: "not-checked",
        severity: "warning",
        message: `${name.name} is not checked`,
        ...placeOf(name.span),
      })),

    scope() {
      const hasScope = definitions.some(({ name }) => name.name === "SCOPE");
      return hasScope ? this.query("SCOPE", "predicate") : undefined;
    },

    illDefinedProperties: (overrides) => constants.illDefinedWith(overrides),

    setUp(given, most): Attempt<Setup> {
      const attempt = constants.solve(given, most);
      if (attempt.kind !== "outcomes") {
        const caveat = `. Another size of ${resizable.join(" or ")} may mend that: give one with a scope_ definition`;
        const hedged = attempt.faults.map((fault) => ({
          ...fault,
          kind: "limit" as const,
          message: fault.message + caveat,
        }));
        return resizable.length > 0 ? { kind: "fault", faults: hedged } : attempt;
      }
      const setupOf = (slots: Slots) => {
        const values = constants.names.map(({ name, slot }) => [name, slots[slot] ?? 0] as const);
        const overridden = constants.overridden(given, context.resume(slots));
        return new SpecificationSetup(
          model,
          program,
          slots,
          Object.fromEntries(values),
          overridden,
        );
      };
      return { ...attempt, choices: attempt.choices.map(setupOf) };
    },

    query(text, expected, file = "formula") {
      // A state also shows values that the main machine cannot name, such as those of a far abstraction.
      const unseen = [...system.constants, ...system.variables].filter(
        ({ name }) => !system.scope.visible.some((each) => each.name === name),
      );
      const locals = [...unseen, ...deferredElementsIn(system, text)];
      const formula = readFormula(system, { file, text }, { expected, locals });
      const term = compileFormula(formula, environment);
      const read = [...constants.names, ...program.variables].filter(({ slot }) =>
        term.reads.includes(slot),
      );
      const query: Query = (setup, state) => {
        const values = { ...setup.constants, ...setup.variablesOf(state) };
        const frame = context.begin();
        // A search of another model would never see this context's doubts, so they are thrown.
        const isOwn = setup instanceof SpecificationSetup && setup.program === program;
        const doubts = new Map<string, Doubt>();
        for (const { name, slot } of read) frame.slots[slot] = values[name];
        let value: Value;
        try {
          value = settled(frame.fuel, evaluate(term, isOwn ? frame : { ...frame, doubts }));
        } catch (error) {
          throw new MachineError([faultOf(error, system.name, "the formula")]);
        }
        if (doubts.size === 0) return value;
        throw new MachineError(
          [...doubts.values()].map((each) => faultOfDoubt(each, system.name, "the formula")),
        );
      };
      return Object.assign(query, { [COMPILED]: { program, term } });
    },
  };
  return Object.assign(model, { [COMPILED]: { program } });
}

function levelsOf({ levels, variables }: System) {
  return levels.map((level) => ({
    machine: level.instance.machine,
    variables: variables.flatMap(({ name, declaration }) =>
      level.variables.includes(declaration) ? name : [],
    ),
  }));
}

const declarationOf = ({ name, type, notation }: Declaration): Declaration => ({
  name,
  type,
  notation,
});
