// What both styles of body share: choices, guards, branches and calls.

import { printFormula, type Declaration, type Formula } from "@b-machines/language";
import { excerpt } from "@b-machines/kernel";
import {
  declarationIn,
  formulasOf,
  isTrue,
  mentions,
  nameOf,
  not,
  or,
  typeOf,
  type Any,
  type Assert,
  type Branching,
  type Call,
  type Local,
  type Substitution,
} from "@b-machines/system";
import { all, bind, completePlan, optionsOf, usedAfter } from "../formulas/binders.ts";
import { assuming } from "../formulas/narrowing.ts";
import type { Draw } from "../formulas/plan.ts";
import { isPartial } from "../formulas/shapes.ts";
import type { Site } from "../site.ts";
import { block, object, quoted } from "../text.ts";
import { isPrimitive, mayBeInferredNarrower } from "../types.ts";
import { everyPartOf } from "./parts.ts";

/** Some statements, and the place after them. */
export interface Written {
  readonly lines: readonly string[];
  readonly site: Site;
}

export function choose(options: string, site: Site): string {
  site.usage.chooses = true;
  return `${site.module.project.names.fresh("choose")}(${options})`;
}

const guards = (tests: readonly Formula[], site: Site) =>
  tests.filter((each) => !isTrue(each)).length > 0
    ? [`${site.call("guard", site.test(all(tests)))};`]
    : [];

/** A `const` for the unknowns of one draw, and its tests. */
export function drawn(draw: Draw, site: Site, isUsed: (unknown: Declaration) => boolean): Written {
  const { source, isEquation, tests } = draw;
  const isRead = (each: Declaration) =>
    isUsed(each) || (isEquation && mentions(all(tests), [each]));
  // The options come first, so that a test on them can use the name before it is taken.
  const chosen = isEquation ? undefined : choose(optionsOf(draw, site), site);
  const { parameter, inner } = bind(draw, site, isRead, (name) => site.declare(name));
  const after = isEquation ? guards(tests, inner) : [];
  if (!parameter && isEquation && !isPartial(source)) return { lines: after, site: inner };
  const value = chosen ?? site.value(source);
  const type = typeOf(source);
  const isOpen =
    isEquation &&
    !isPrimitive(type, site.module) &&
    type.kind !== "set" &&
    mayBeInferredNarrower(type, site.module);
  const line = parameter
    ? `const ${parameter}${isOpen ? `: ${site.type(type)}` : ""} = ${value};`
    : `${isEquation ? site.call("assigned", value, quoted(printFormula(draw.pattern))) : value};`;
  return { lines: [line, ...after], site: inner };
}

/** What comes before the body of an ANY, a LET, an ASSERT, a SELECT of one branch or a name for a value. */
export function opening(node: Any | Assert | Local | Branching, site: Site): Written {
  if (node.kind === "assert") {
    const [check, text] = [
      node.keyword === "PRE" ? "precondition" : "assertion",
      excerpt(printFormula(node.condition)),
    ] as const;
    return {
      lines: [
        ...site.module.comments.of(node.condition.span),
        `${site.call(check, site.test(node.condition), quoted(text))};`,
      ],
      site,
    };
  }
  if (node.kind !== "any" && node.kind !== "local") {
    const tests = formulasOf(node);
    return {
      lines: [
        ...tests.flatMap(({ span }) => site.module.comments.of(span)),
        ...guards(tests, site),
      ],
      site,
    };
  }
  const plan =
    node.kind === "any"
      ? completePlan(node.variables.map(declarationIn), [node.predicate], site)
      : {
          tests: [],
          stuck: [],
          draws: node.locals.flatMap(({ variable, value }) =>
            value
              ? { pattern: nameOf(variable), source: value, isEquation: true, met: [], tests: [] }
              : [],
          ),
        };
  const lines = [
    ...site.module.comments.above(node.span),
    ...formulasOf(node).flatMap(({ span }) => site.module.comments.of(span)),
    ...guards(plan.tests, site),
  ];
  const later = everyPartOf(node.body).flatMap(formulasOf);
  let at = site;
  for (const [index, draw] of plan.draws.entries()) {
    const written = drawn(draw, at, usedAfter(plan, index, later));
    lines.push(...written.lines);
    at = written.site;
  }
  return { lines, site: at };
}

/**
 * IF, CASE, SELECT and CHOICE. If each branch returns, the next follows it with no `else`.
 * `bodyOf` is also asked for the branch that is left out, which does nothing.
 */
export function branches(
  node: Branching,
  site: Site,
  bodyOf: (body: Substitution | undefined, at: Site) => readonly string[],
  isReturning: boolean,
): string[] {
  const { comments } = site.module;
  const lines = comments.above(node.span);
  const arms: { test?: string; notes: string[]; body: readonly string[] }[] = [];
  const notesOf = ({ guardSpans }: Branching["branches"][number]) =>
    guardSpans.flatMap((each) => comments.of(each));

  if (node.kind === "if") {
    let at = site;
    for (const branch of node.branches) {
      const guard = branch.guard ?? all([]);
      arms.push({
        notes: notesOf(branch),
        test: at.test(guard),
        body: bodyOf(branch.body, assuming(guard, true, at)),
      });
      at = assuming(guard, false, at);
    }
    arms.push({ notes: [], body: bodyOf(node.otherwise, at) });
  } else {
    const stated = node.branches.flatMap(({ guard }) => guard ?? []);
    const otherwise = node.otherwise
      ? [{ guard: not(or(...stated)), guardSpans: [], body: node.otherwise }]
      : [];
    const options = [...node.branches, ...otherwise];
    const name = site.declare(site.module.project.names.fresh("branch"));
    lines.push(
      `const ${name} = ${choose(`[${options.map((_, index) => index + 1).join(", ")}]`, site)};`,
    );
    for (const [index, each] of options.entries()) {
      const [notes, guard] = [notesOf(each), guards(each.guard ? [each.guard] : [], site)];
      const test = index < options.length - 1 && { test: `${name} === ${index + 1}` };
      arms.push({ ...test, notes, body: [...guard, ...bodyOf(each.body, site)] });
    }
  }

  const enclosed = (body: readonly string[]) => block(body.length > 0 ? body : ["// skip"]);
  if (isReturning) {
    const bare = (body: readonly string[]) => (body.length === 1 ? body.join("") : enclosed(body));
    return [
      ...lines,
      ...arms.flatMap(({ test, notes, body }) =>
        test ? [...notes, `if (${test}) ${bare(body)}`] : [...notes, ...body],
      ),
    ];
  }
  const chain = arms
    .filter(({ test, body }) => test ?? body.length > 0)
    .map(
      ({ test, notes, body }) => `${test ? `if (${test}) ` : ""}${enclosed([...notes, ...body])}`,
    );
  return [...lines, chain.join(" else ")];
}

/** A call of an included machine's operation, or of a seen one's enquiry. */
export function called({ name, operation, args }: Call, site: Site): string {
  const named = operation.inputs.map(
    (input, index) => [input.name, site.received(args[index] ?? all([]))] as const,
  );
  return `${site.take(name.name)}(${named.length > 0 ? object(named) : ""})`;
}
