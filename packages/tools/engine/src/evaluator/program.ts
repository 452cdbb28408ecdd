// A System's variables, clauses and operations, compiled to closures.

import type { Formula } from "@b-machines/language";
import { clauseName, outermostOf, type Operation, type Substitution } from "@b-machines/system";
import type { Declared, Environment } from "./environment.ts";
import { compileFormula } from "./formulas.ts";
import { Problem } from "./solver/problem.ts";
import { compileBody, compileStep, compileSubstitution, inSequence } from "./substitutions.ts";
import { conjuncts, readsAny, type Term } from "./term.ts";
import type { Action } from "./writes.ts";

/** What all the setups of a model share. */
export interface Program {
  readonly environment: Environment;
  readonly variables: readonly Declared[];
  readonly clauses: readonly CompiledClause[];
  readonly initialisation: Action;
  readonly operations: ReadonlyMap<string, CompiledOperation>;
}

export interface CompiledClause {
  readonly kind: "invariant" | "assertion";
  readonly machine: string;
  readonly clause: string;
  readonly term: Term;
  /** It mentions no variable. */
  readonly isStatic: boolean;
}

export interface CompiledOperation {
  readonly source: Operation;
  readonly inputs: readonly Declared[];
  readonly outputs: readonly Declared[];
  readonly precondition: readonly Term[];
  readonly body: Action;
  /** The precondition, with the guard of a SELECT just inside it. Its solutions include every enabled choice of inputs. */
  readonly arguments: Problem;
  /** What is left of the body once `arguments` is met. */
  readonly effect: Substitution;
  readonly samples: readonly Term[] | undefined;
  /** Its guards and samples mention no variable. */
  readonly hasStaticArguments: boolean;
}

export function compileProgram(environment: Environment): Program {
  const { system } = environment;
  const variables = system.variables.map((each) => environment.declared(each));
  const slots = new Set(variables.map(({ slot }) => slot));
  const isStatic = ({ reads }: Term) => !reads.some((slot) => slots.has(slot));
  return {
    environment,
    variables,
    operations: new Map(
      [...system.operations].map(([name, each]) => [
        name,
        compileOperation(each, environment, isStatic),
      ]),
    ),
    clauses: system.clauses.flatMap(({ kind, instance, predicate }) => {
      if (kind !== "invariant" && kind !== "assertion") return [];
      const term = compileFormula(predicate, environment);
      const clause = clauseName(term.node);
      return { kind, machine: instance.label, clause, term, isStatic: isStatic(term) };
    }),
    initialisation: compileInitialisation(environment),
  };
}

function compileInitialisation(environment: Environment): Action {
  const { initialisations, initialAbstraction, main } = environment.system;
  // Both levels may read what they see, so that starts before either.
  const refines = initialisations.filter(
    ({ instance }) => initialAbstraction && outermostOf(instance) === main,
  );
  const before = initialisations
    .filter((each) => !refines.includes(each))
    .map(({ body }) => compileSubstitution(body, environment));
  if (!initialAbstraction) return inSequence(before);
  const parts = refines.map(({ body }) => body);
  const span = parts.at(-1)?.span ?? main.span;
  const own: Substitution = { kind: "sequence", parts, span, mayChoose: true };
  return inSequence([...before, compileStep(own, initialAbstraction, environment)]);
}

function compileOperation(
  operation: Operation,
  environment: Environment,
  isStatic: (term: Term) => boolean,
): CompiledOperation {
  const compile = (node: Formula) => compileFormula(node, environment);
  const inputs = operation.inputs.map((each) => environment.declared(each));
  const outputs = operation.outputs.map((each) => environment.declared(each));
  const precondition = operation.precondition.map(compile);
  const { body } = operation;
  const [branch, another] = body.kind === "choice" && !body.otherwise ? body.branches : [];
  const guard = branch?.guard && !another ? conjuncts(compile(branch.guard)) : [];
  // A guard may type the outputs, which have no values yet.
  const known = guard.filter((each) => !readsAny(each, outputs));
  const samples = operation.samples?.map(compile);
  return {
    source: operation,
    inputs,
    outputs,
    precondition,
    body: compileBody(operation, environment),
    arguments: new Problem(inputs, [...precondition, ...known]),
    effect: branch && guard.length > 0 && known.length === guard.length ? branch.body : body,
    samples,
    hasStaticArguments: [...precondition, ...known, ...(samples ?? [])].every(isStatic),
  };
}
