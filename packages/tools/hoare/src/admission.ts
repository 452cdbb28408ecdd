// Decides which definitions the solver may be told. From `f(n) = f(n) + 1` anything would follow, so
// a function must first be shown to have a value throughout its domain. Its own definition is no
// part of that proof, which therefore holds whatever its recursive calls give.

import type { Formula } from "@b-machines/language";
import { definednessOf, type Means } from "@b-machines/prover";
import {
  and,
  declared,
  FALSE,
  integer,
  isTrue,
  nameOf,
  or,
  predicate,
  TRUE,
  typeOf,
} from "@b-machines/system";
import { atLine, notByZero, type Implication, type Role } from "./conditions.ts";
import { decide, type Decided } from "./deciding.ts";
import { meaningOf, needsOfDivision } from "./definedness.ts";
import { withArguments } from "./formulas.ts";
import { callIn, type Call, type Definition } from "./functions.ts";
import { domainsFor, variantsFor } from "./inference/variants.ts";
import { code, type Line } from "./lines.ts";
import { stepsOfImplication } from "./outline.ts";
import { StepChecker } from "./step-checker.ts";
import { print, printDefinition } from "./syntax/print.ts";
import { check } from "./translation.ts";

export interface Admission {
  /** Those whose conditions are all proved. */
  readonly admitted: readonly Definition[];
  /** The definitions, as the first lines of the outline. */
  readonly lines: readonly Line[];
  readonly decided: readonly Decided[];
}

export async function admit(
  definitions: readonly Definition[],
  means: Means,
  forGuesses: Means,
): Promise<Admission> {
  const admitted: Definition[] = [];
  const lines: Line[] = [];
  const decided: Decided[] = [];
  for (const definition of definitions) {
    const checker = new StepChecker(means, [...admitted]);
    const lowEffort = new StepChecker(forGuesses, [...admitted]);
    const { domain } = definition;
    const variant = await variantOf(definition, domain, lowEffort);
    const values = conditionsOfValues(definition, domain);
    const endings = conditionsOfEnding(definition, domain, variant ?? []);
    const whyUndecided = variant ? undefined : await whyNoVariant(definition, lowEffort);
    const own: Decided[] = [
      ...(await decide(values, checker, lowEffort)),
      ...(variant
        ? await decide(endings, checker, lowEffort)
        : endings.map((each) => ({ ...each, weakest: undefined, whyUndecided }))),
    ];
    if (own.every((each) => !each.failure && !each.whyUndecided)) admitted.push(definition);
    lines.push(...linesOf(definition, variant ?? [], values, endings));
    decided.push(...own);
  }
  return { admitted, lines, decided };
}

/** The author's, or else the first guess that every recursive call lowers. It is empty if none is needed. */
async function variantOf(
  definition: Definition,
  domain: Formula,
  checker: StepChecker,
): Promise<readonly Formula[] | undefined> {
  const { variant } = definition;
  if (variant.length > 0 || conditionsOfEnding(definition, domain, []).length === 0) return variant;
  for (const guess of variantsFor(definition))
    if (await areProved(conditionsOfEnding(definition, domain, guess), checker)) return guess;
  return undefined;
}

/** A domain is only ever suggested, since one that was guessed would change what the assertions mean. */
async function whyNoVariant(definition: Definition, checker: StepChecker): Promise<string> {
  const reason = `no variant was found that shows that ${definition.name} ends`;
  for (const domain of isTrue(definition.domain) ? domainsFor(definition) : [])
    if (
      (await areProved(conditionsOfValues(definition, domain), checker)) &&
      (await variantOf(definition, domain, checker))
    )
      return `${reason} for all integers. Write FOR ${print(domain)} after its body`;
  return `${reason}. If it does end, write a VARIANT after its body`;
}

const areProved = async (implications: readonly Implication[], checker: StepChecker) =>
  !(await checker.whyUnsafe(...implications.map(stepsOfImplication)));

/** No divisor in the body is zero, and each call is within its function's domain. */
function conditionsOfValues(definition: Definition, domain: Formula): Implication[] {
  const divisions = conditionsOf(definition, domain, "division", needsOfDivision, notByZero);
  const withinDomain = (node: Formula) => {
    const call = callIn(node);
    if (!call) return TRUE;
    return withArguments(
      meaningOf(call.definition === definition ? domain : call.definition.domain),
      call,
    );
  };
  const nameOfCall = (node: Formula) => `${theCall(node)} is within its domain`;
  return [...divisions, ...conditionsOf(definition, domain, "domain", withinDomain, nameOfCall)];
}

/** Each recursive call lowers the variant, from a value that is not negative. */
function conditionsOfEnding(
  definition: Definition,
  domain: Formula,
  variant: readonly Formula[],
): Implication[] {
  const lowers = (node: Formula) => {
    const call = callIn(node);
    return call?.definition === definition ? lowering(variant, call) : TRUE;
  };
  const nameOfCall = (node: Formula) => `${theCall(node)} lowers a variant that is not negative`;
  return conditionsOf(definition, domain, "recursion", lowers, nameOfCall);
}

const theCall = (node: Formula) => `the call ${atLine(node.span)}`;

function lowering([first, ...rest]: readonly Formula[], call: Call): Formula {
  if (!first) return FALSE;
  const next = withArguments(first, call);
  const falls = and(predicate(">=", first, integer(0)), predicate("<", next, first));
  return rest.length > 0
    ? or(falls, and(predicate("=", next, first), lowering(rest, call)))
    : falls;
}

/** For each part of the body that `needs` something, that this follows from the domain and the tests before it. */
function conditionsOf(
  definition: Definition,
  domain: Formula,
  role: Role,
  needs: (node: Formula) => Formula,
  nameFor: (node: Formula) => string,
): Implication[] {
  const args = definition.parameters.map((each) =>
    nameOf(declared(each.name, typeOf(each), "variable")),
  );
  const opened = (formula: Formula) => withArguments(formula, { definition, args });
  const known = { formula: opened(domain), rule: "domain", source: "the domain" };
  return definednessOf(definition.body, needs).map(({ node, condition }) => {
    const formula = opened(condition);
    return {
      known,
      target: { role, name: nameFor(node), span: node.span, formula, definition },
      steps: [check(formula)],
      weakest: { simplified: formula, literal: formula },
    };
  });
}

function linesOf(
  definition: Definition,
  variant: readonly Formula[],
  values: readonly Implication[],
  endings: readonly Implication[],
): Line[] {
  const { domain } = definition;
  const hasVariant = variant.length > 0;
  const ending = code(1, `VARIANT ${variant.map(print).join(", ")}`, "termination");
  return [
    {
      ...code(0, printDefinition(definition), "definition"),
      implications: hasVariant ? values : [...values, ...endings],
    },
    ...(isTrue(domain) ? [] : [code(1, `FOR ${print(domain)}`, "domain")]),
    ...(hasVariant ? [{ ...ending, implications: endings }] : []),
  ];
}
