// One of the OPERATIONS.

import { InputError } from "@b-machines/kernel";
import { NOWHERE, set, type Declaration, type Formula, type Type } from "@b-machines/language";
import {
  carrierOf,
  formulasOf,
  integer,
  mentions,
  nameOf,
  operation as applied,
  predicate,
  predicatesOf,
  type Operation,
} from "@b-machines/system";
import { all, solutions } from "../formulas/binders.ts";
import { planFor, sizeOf, type Plan } from "../formulas/plan.ts";
import { isPartial } from "../formulas/shapes.ts";
import type { Site } from "../site.ts";
import { bodyFunction } from "../substitutions/body.ts";
import { everyPartOf, isBranching, targetsOf } from "../substitutions/parts.ts";
import { arrow, noted, object, quoted } from "../text.ts";
import { hasGeneric } from "../types.ts";
import { domainFor, domainsFor, predicateFunction, typingOf, untyping } from "./typing.ts";

/** Up to this many arguments, a search may as well try every member of the parameters' domains. */
const FEW = 1000;

export function operationClause(name: string, operation: Operation, outer: Site): string {
  const { comments, project } = outer.module;
  const { precondition, extent, sampleErrors } = operation;
  if (sampleErrors.length > 0) throw new InputError(sampleErrors);
  const inputs = operation.inputs.map(({ declaration }) => declaration);
  const outputs = operation.outputs.map(({ declaration }) => declaration);
  const start = () => {
    const site = outer.fresh();
    for (const each of inputs) site.usage.declared.add(project.names.of(each.name));
    return site;
  };

  const above = comments.above(extent[0]);
  const pre = untyping(inputs, precondition, outer);
  const clauses = [
    inputs.length > 0 && `params: ${domainsFor(inputs, precondition, outer)}`,
    outputs.length > 0 &&
      `outputs: ${object(outputs.map((each) => [each.name, outputDomain(each, operation, outer)]))}`,
    pre.length > 0 &&
      noted(
        pre.flatMap(({ span }) => comments.of(span)),
        `pre: ${predicateFunction(all(pre), start())}`,
      ),
    `body: ${bodyFunction(operation.body, outputs, start(), true)}`,
    ...argumentClauses(inputs, operation, outer),
  ];
  const within = comments.of({ ...extent[0], end: extent[1].via?.end ?? extent[1].end });
  return noted(
    [...above, ...within],
    `.operation(${quoted(name)}, {\n${clauses.filter(Boolean).join(",\n")} })`,
  );
}

/** An output that is always one variable's value has that variable's domain. Any other has all of its type. */
function outputDomain(output: Declaration, { body }: Operation, site: Site): string {
  const { system } = site.module;
  const parts = everyPartOf(body);
  const values = parts.flatMap((part) =>
    part.kind === "assign"
      ? part.assignments
          .filter(({ variable }) => variable === output)
          .map(({ value }) => (value.kind === "name" ? value.declaration : undefined))
      : targetsOf(part).filter((each) => each === output),
  );
  const variable = system.variables.find(
    ({ declaration, instance }) =>
      instance === system.main && values.every((each) => each === declaration),
  );
  const isBefore =
    variable &&
    values.length > 0 &&
    parts.every(({ kind }) => kind !== "sequence" && kind !== "while");
  return isBefore
    ? domainFor(variable.declaration, predicatesOf(system, system.main, "invariant"), site)
    : domainFor(output, [], site);
}

/** `candidates` and `samples`, where the domains allow too many arguments to try. */
function argumentClauses(
  inputs: readonly Declaration[],
  { precondition, body, outputs, samples }: Operation,
  outer: Site,
): string[] {
  const sizes = inputs.map((each) =>
    sizeOf(typingOf(each, precondition, outer)?.set ?? carrierOf(each.type), outer),
  );
  const isKnown = inputs.every(({ type }) => !hasGeneric(type, outer.module));
  if (isKnown && sizes.reduce((a, b) => a * b, 1) <= FEW) return [];
  const lister = (clause: string, plan: Plan) => {
    const site = outer.fresh();
    const names: Formula[] = inputs.map((each) => nameOf(each));
    const code = solutions(plan, site, names, (at) =>
      object(inputs.map((each) => [each.name, at.read(each)])),
    );
    return [`${clause}: ${arrow(site.pattern(), code)}`];
  };

  const results = outputs.map(({ declaration }) => declaration);
  const guard =
    body.kind === "choice" && !isBranching(body)
      ? formulasOf(body).filter((each) => !mentions(each, results))
      : [];
  const plan = planFor(inputs, [...precondition, ...guard], outer);
  // The precondition is tested again when a call is made, so only the tests that guard a later draw are needed.
  const draws = plan.draws.map((each, index) =>
    index === plan.draws.length - 1 ? { ...each, tests: [] } : each,
  );
  const sets =
    samples ?? (plan.stuck.length > 0 ? inputs.map(({ type }) => someOf(type)) : undefined);
  const among = inputs.flatMap((each, index) =>
    sets?.[index] && (samples ?? plan.stuck.includes(each))
      ? predicate(":", nameOf(each), sets[index])
      : [],
  );
  const typings = samples ? [] : precondition.filter((each) => !isPartial(each));
  const found = sets && planFor(inputs, [...among, ...typings], outer);
  const sampled = found && {
    ...found,
    tests: [],
    draws: found.draws.map((each) => ({ ...each, tests: [] })),
  };
  return [
    ...(plan.stuck.length === 0 ? lister("candidates", { ...plan, draws }) : []),
    ...(sampled?.stuck.length === 0 ? lister("samples", sampled) : []),
  ];
}

/** A few values of a type, for a search to try where the machine gives no samples. */
function someOf(type: Type, isPart = false): Formula {
  if (type.kind === "integer")
    return applied("..", set(type), integer(isPart ? 1 : 0), integer(isPart ? 2 : 8));
  if (type.kind === "string")
    return applied("{}", set(type), { kind: "string", text: "text", type, span: NOWHERE });
  if (type.kind === "pair")
    return applied("*", set(type), someOf(type.first, true), someOf(type.second, true));
  return type.kind === "set"
    ? applied("POW", set(type), someOf(type.element, true))
    : carrierOf(type);
}
