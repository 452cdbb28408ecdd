// What can tell the elements of a deferred set apart. B's own operators cannot, so without any of
// these, a permutation takes each step to a step and each fault to a fault.

import type { Bindings, BType, Diagnostic, Value } from "@b-machines/kernel";
import {
  givenIn,
  isExternal,
  placeOf,
  type External,
  type Formula,
  type Span,
} from "@b-machines/language";
import type { Environment } from "../../evaluator/environment.ts";
import { compiledOf } from "../../evaluator/model.ts";
import type { CheckOptions } from "../verdicts.ts";
import { deferredIn } from "./deferred.ts";
import { formulasIn, withParts } from "./formulas.ts";

/** The external functions whose results depend on no element's name or place. Any other is taken to. */
const IMPARTIAL: readonly External[] = [
  "MU",
  "SQUASH",
  "SCCS",
  "ASSERT_EXPR",
  "observe",
  "printf",
  "vprintf",
  "random_element",
  "random_subset",
  "random_ordering",
  "random_permutation",
  "@drawable",
  "@defined",
];

export const breach = (reason: string, span?: Span): Diagnostic => ({
  code: "not-symmetric",
  message: `symmetry cannot be used: ${reason}`,
  ...(span && placeOf(span)),
});

export function breachesOf(environment: Environment, options: CheckOptions): Diagnostic[] {
  const all = [
    ...inValues(environment),
    ...inFormulas(formulasIn(environment.system), environment),
    ...inQuery("goal", options, environment),
    ...inQuery("scope", options, environment),
    ...inOverrides(options.overrides ?? {}, environment),
  ];
  // A definition that is used twice, or a machine that is included twice, has its breach in one place.
  const textOf = ({ message, file, line, column }: Diagnostic) =>
    [message, file, line, column].join();
  return [...new Map(all.map((each) => [textOf(each), each])).values()];
}

function inValues({ system }: Environment): Diagnostic[] {
  return system.values.flatMap(({ name, value }) => {
    const other = system.sets.find((set) => set.name === givenIn(value.type));
    return name.declaration?.kind === "set" && !other?.isDeferred
      ? breach(`VALUES gives ${name.name} elements that can be told apart`, name.span)
      : [];
  });
}

function inFormulas(formulas: readonly Formula[], environment: Environment): Diagnostic[] {
  const setsIn = ({ type }: Formula) => deferredIn(environment.typeOf(type));
  return withParts(formulas).flatMap((node) => {
    if (node.kind === "name" && node.declaration?.kind === "set element") {
      return deferredIn(environment.typeOf(node.declaration.type)).map((set) =>
        breach(`${node.name} names one element of ${set}`, node.span),
      );
    }
    if (node.kind !== "operation" || !isExternal(node.operator)) return [];
    const [set] = IMPARTIAL.includes(node.operator) ? [] : [node, ...node.operands].flatMap(setsIn);
    return set === undefined
      ? []
      : breach(`${node.operator} sees the names or the order of the elements of ${set}`, node.span);
  });
}

function inQuery(
  role: "goal" | "scope",
  options: CheckOptions,
  environment: Environment,
): Diagnostic[] {
  const query = options[role];
  if (!query || !environment.system.sets.some(({ isDeferred }) => isDeferred)) return [];
  const { program, term } = compiledOf(query) ?? {};
  return term && program?.environment === environment
    ? inFormulas([term.node], environment)
    : [breach(`the ${role} is not a query of this model, so it may tell elements apart`)];
}

function inOverrides(overrides: Bindings, environment: Environment): Diagnostic[] {
  return environment.system.constants.flatMap(({ name, declaration }) => {
    const value = Object.hasOwn(overrides, name) ? overrides[name] : undefined;
    const element = elementIn(value, environment.typeOf(declaration.type));
    return element === undefined
      ? []
      : breach(`the value that is set for ${name} names the element ${element}`, declaration.span);
  });
}

/** The first element of a deferred set in a value. */
function elementIn(value: Value | undefined, type: BType | undefined): string | undefined {
  if (typeof value === "string")
    return type?.kind === "given" && type.isDeferred ? value : undefined;
  if (typeof value !== "object") return undefined;
  if (value.kind === "pair" && type?.kind === "pair")
    return elementIn(value.first, type.first) ?? elementIn(value.second, type.second);
  if (value.kind === "set" && type?.kind === "set")
    return value.elements.map((each) => elementIn(each, type.element)).find(Boolean);
  if (value.kind !== "record" || type?.kind !== "record") return undefined;
  return Object.entries(value.fields)
    .map(([name, field]) => elementIn(field, type.fields[name]))
    .find(Boolean);
}
