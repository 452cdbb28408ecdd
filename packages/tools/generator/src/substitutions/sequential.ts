// A body that changes its variables step by step, for `;`, VAR and WHILE, and for outputs that are not all
// known in one place. It works on copies, and passes them to `assign` at its end.

import type { Declaration } from "@b-machines/language";
import {
  changedBy,
  formulasOf,
  mentions,
  nameOf,
  partsOf,
  tupleOf,
  type Substitution,
  type While,
} from "@b-machines/system";
import { optionsIn } from "../formulas/binders.ts";
import type { Local, Site } from "../site.ts";
import { block, member, object } from "../text.ts";
import { withoutDeadStores } from "./dead-stores.ts";
import { everyPartOf, isBranching, reads, surelyWrites, targetsOf, writes } from "./parts.ts";
import { branches, called, choose, drawn, opening, type Written } from "./statements.ts";

export function sequentialBody(
  written: Substitution,
  results: readonly Declaration[],
  start: Site,
): string[] {
  const { machine, project } = start.module;
  const body = withoutDeadStores(written, new Set([...results, ...changedBy(written)]));
  const variables = [...new Set(everyPartOf(body).flatMap(targetsOf))].filter(
    (each) => each.kind === "variable" && each.machine === machine.name && !results.includes(each),
  );
  const copies = start.with(
    variables.map((each) => [
      each,
      { code: start.read(each), isNarrow: each.type.kind !== "integer" },
    ]),
  );
  const { lines, site } = declare(results, body, copies, true);
  const valuesOf = (names: readonly Declaration[]) =>
    object(names.map((each) => [each.name, site.read(each)]));
  site.usage.assigns ||= variables.length > 0;
  return [
    ...lines,
    ...statements(body, site),
    ...(variables.length > 0 ? [`${project.names.fresh("assign")}(${valuesOf(variables)});`] : []),
    ...(results.length > 0 ? [`return ${valuesOf(results)};`] : []),
  ];
}

/** Names that start with no value. */
function declare(
  names: readonly Declaration[],
  body: Substitution,
  site: Site,
  areReadAtEnd: boolean,
): Written {
  const lines: string[] = [];
  const locals = names.map((name): [Declaration, Local] => {
    const mayBeUnset = isReadEarly(body, name) || (areReadAtEnd && !surelyWrites(body, name));
    const writers = everyPartOf(body).filter((each) => targetsOf(each).includes(name));
    const isSetFirst = !mayBeUnset && straightParts(body).some((each) => each === writers[0]);
    // What is being initialised is not in the scope, so its own name is free.
    const code =
      name.kind === "variable" ? site.module.project.names.of(name.name) : site.declare(name.name);
    const isConstant = isSetFirst && writers.length === 1;
    const isPlain = isConstant || (isSetFirst && ["integer", "boolean"].includes(name.type.kind));
    const type = isPlain ? "" : `: ${site.type(name.type)}`;
    const declaration = `${isConstant ? "const" : "let"} ${code}${type}`;
    if (isSetFirst) site.usage.undeclared.set(name, declaration);
    else lines.push(`${declaration}${mayBeUnset ? " | undefined" : ""};`);
    return [name, { code, isNarrow: isConstant || name.type.kind !== "integer", mayBeUnset }];
  });
  return { lines, site: site.with(locals) };
}

/** Those that are written with no block of their own. */
const straightParts = (node: Substitution): Substitution[] =>
  isBranching(node) || node.kind === "while" ? [] : [node, ...partsOf(node).flatMap(straightParts)];

/** Whether some path reads a name before it has a value. */
function isReadEarly(node: Substitution, name: Declaration): boolean {
  if (formulasOf(node).some((each) => mentions(each, [name]))) return true;
  for (const part of partsOf(node)) {
    if (isReadEarly(part, name)) return true;
    if (node.kind === "sequence" && surelyWrites(part, name)) return false;
  }
  return false;
}

function store(target: Declaration, value: string, site: Site): string {
  const local = site.locals.get(target);
  if (!local) throw new RangeError(`${target.name} is assigned, so it has been declared`);
  const left = site.usage.undeclared.get(target) ?? local.code;
  site.usage.undeclared.delete(target);
  return `${left} = ${value};`;
}

function statements(node: Substitution, site: Site): string[] {
  const { comments } = site.module;
  switch (node.kind) {
    case "assign": {
      const { assignments } = node;
      const parts = assignments.map((each) => ({ ...node, assignments: [each] }));
      if (parts.length > 1) return [...comments.of(node.span), ...inParallel(parts, site)];
      return [
        ...comments.of(node.span),
        ...assignments.map(({ variable, value }) => store(variable, site.value(value), site)),
      ];
    }
    case "element": {
      const [only, another] = node.variables;
      if (only && !another && site.locals.has(only))
        return [
          ...comments.of(node.span),
          store(only, choose(optionsIn(node.set, site), site), site),
        ];
      const chosen = node.variables.map((each) => ({ ...each }));
      const pattern = tupleOf(chosen.map((each) => nameOf(each)));
      const isKept = (each: Declaration) =>
        site.locals.has(node.variables[chosen.indexOf(each)] ?? each);
      const { lines, site: after } = drawn(
        { pattern, source: node.set, isEquation: false, met: [], tests: [] },
        site,
        isKept,
      );
      const stores = chosen.flatMap((each, index) =>
        isKept(each) ? store(node.variables[index] ?? each, after.read(each), site) : [],
      );
      return [...comments.of(node.span), ...lines, ...stores];
    }
    case "call": {
      const [call, notes] = [called(node, site), comments.of(node.span)];
      if (!node.outputs.some((each) => site.locals.has(each))) return [...notes, `${call};`];
      const holder =
        node.outputs.length > 1
          ? site.declare(site.module.project.names.fresh("outputs"))
          : undefined;
      const stores = node.outputs.flatMap((each, index) =>
        site.locals.has(each)
          ? store(each, member(holder ?? call, node.operation.outputs[index]?.name ?? ""), site)
          : [],
      );
      return [...notes, ...(holder ? [`const ${holder} = ${call};`] : []), ...stores];
    }
    case "sequence":
      return node.parts.flatMap((each) => statements(each, site));
    case "parallel":
      return inParallel(node.parts, site);
    case "while":
      return loop(node, site);
    case "if":
    case "choice":
      if (isBranching(node))
        return branches(node, site, (body, at) => (body ? statements(body, at) : []), false);
      break;
    case "local":
    case "any":
    case "assert":
      break;
  }
  const opened = opening(node, site);
  const unset =
    node.kind === "local"
      ? node.locals.filter(({ value }) => !value).map(({ variable }) => variable)
      : [];
  return partsOf(node).flatMap((body) => {
    const used = unset.filter((each) => reads(body, [each]) || writes(body, [each]));
    const { lines, site: inner } = declare(used, body, opened.site, false);
    return [...opened.lines, ...lines, ...statements(body, inner)];
  });
}

/** A `const` with the value that a name has now. */
function snapshot(name: Declaration, site: Site): [line: string, local: Local] {
  const code = site.declare(site.module.project.names.fresh(`${name.name}Before`));
  const { code: current = site.read(name), mayBeUnset = false } = site.locals.get(name) ?? {};
  return [`const ${code} = ${current};`, { code, isNarrow: true, mayBeUnset }];
}

/** Each part reads the values from before them all, so what an earlier part changes is copied first. */
function inParallel(parts: readonly Substitution[], site: Site): string[] {
  const copies = new Map<Declaration, ReturnType<typeof snapshot>>();
  const sites = parts.map((part, index) => {
    const stale = parts
      .slice(0, index)
      .flatMap(changedBy)
      .filter((each) => site.locals.has(each) && reads(part, [each]));
    for (const each of stale) copies.set(each, copies.get(each) ?? snapshot(each, site));
    return site.with(
      [...copies]
        .filter(([name]) => stale.includes(name))
        .map(([name, [, local]]) => [name, local]),
    );
  });
  return [
    ...[...copies.values()].map(([line]) => line),
    ...parts.flatMap((each, index) => statements(each, sites[index] ?? site)),
  ];
}

function loop({ span, changed, invariant, condition, variant, body }: While, site: Site): string[] {
  const notes = site.module.comments.above(span);
  const copies = changed
    .filter(({ before }) => mentions(invariant, [before]))
    .map(({ variable, before }) => [before, snapshot(variable, site)] as const);
  const inner = site.with(copies.map(([before, [, local]]) => [before, local]));
  const goesOn = site.declare(site.module.project.names.fresh("goesOn"));
  return [
    ...notes,
    ...copies.map(([, [line]]) => line),
    `const ${goesOn} = ${site.call("loop")};`,
    `while (${goesOn}(${inner.test(invariant)}, ${site.test(condition)}, ${site.value(variant)})) ${block(statements(body, site))}`,
  ];
}
