// Turns a substitution into statements that reach what follows it once for each outcome.

import type { Declaration } from "@b-machines/language";
import type { Assign, Call, Element, Local, Substitution } from "@b-machines/system";
import { compileFormula } from "../evaluator/formulas.ts";
import { problemOf } from "../evaluator/substitutions.ts";
import { branching, loop } from "./branches.ts";
import { attempt, extended, type Scope } from "./compilation.ts";
import { orderedLoopsFor } from "./loops.ts";
import { formulaAt, insisting, named, type Site, type Then } from "./site.ts";
import { loopOver, partsOf } from "./structures.ts";

export function substitution(node: Substitution, site: Site, then: Then): string {
  site.compilation.enterSubstitution();
  try {
    return statementsOf(node, site, then);
  } finally {
    site.compilation.leaveSubstitution();
  }
}

function statementsOf(node: Substitution, site: Site, then: Then): string {
  const { compilation, scope } = site;
  switch (node.kind) {
    case "assign":
      return assign(node, site, then);
    case "element":
      return element(node, site, then);
    case "any": {
      const loops = orderedLoopsFor(compilation, problemOf(node, compilation.environment), scope);
      return (
        loops.open + substitution(node.body, { ...site, scope: loops.scope }, then) + loops.close
      );
    }
    case "local":
      return local(node, site, then);
    case "assert":
      return (
        insisting(compilation, `(${formulaAt(site, node.condition).js})`) +
        substitution(node.body, site, then)
      );
    case "if":
    case "choice":
      return branching(node, site, then, substitution);
    case "parallel":
      return inParallel(node.parts, site, then);
    case "sequence":
      return inTurn(node.parts, (_, writes) => ({ ...site, scope: extended(scope, writes) }), then);
    case "while":
      return loop(node, site, then, substitution);
    case "call":
      return call(node, site, then);
  }
}

const slotOf = ({ compilation }: Site, name: Declaration) => compilation.environment.slotOf(name);

function without(scope: Scope, slots: readonly number[]): Scope {
  return new Map([...scope].filter(([slot]) => !slots.includes(slot)));
}

function assign({ assignments }: Assign, site: Site, then: Then): string {
  const { statements, writes } = named(
    site.compilation,
    assignments.map(({ variable, value }) => [slotOf(site, variable), formulaAt(site, value)]),
  );
  return statements + then(writes);
}

function element({ variables, set: node }: Element, site: Site, then: Then): string {
  const { compilation, scope } = site;
  const term = compileFormula(node, compilation.environment);
  const isConstant = compilation.constantOf(term) !== undefined;
  const set = isConstant ? attempt(() => compilation.formula(term, scope)) : formulaAt(site, node);
  if (!set) return `${compilation.bailOut};`;
  const { open, item: tuple } = loopOver(compilation, set);
  const parts = partsOf(compilation, tuple, variables.length);
  const writes = new Map(
    variables.map((each, index) => [slotOf(site, each), parts[index] ?? tuple]),
  );
  return `${open}${then(writes)}}`;
}

function local({ locals, body }: Local, site: Site, then: Then): string {
  const { statements, writes: start } = named(
    site.compilation,
    locals.flatMap(({ variable, value }) =>
      value ? [[slotOf(site, variable), formulaAt(site, value)] as const] : [],
    ),
  );
  const slots = locals.map(({ variable }) => slotOf(site, variable));
  const inner = { ...site, scope: extended(site.scope, start) };
  return statements + substitution(body, inner, (writes) => then(without(writes, slots)));
}

function inTurn(
  parts: readonly Substitution[],
  siteOf: (part: Substitution, writes: Scope) => Site,
  then: Then,
): string {
  const from = (index: number, writes: Scope): string => {
    const part = parts[index];
    return part
      ? substitution(part, siteOf(part, writes), (more) => from(index + 1, extended(writes, more)))
      : then(writes);
  };
  return from(0, new Map());
}

/** The evaluator runs every part, even beside one with no outcome, so each must get its chance to fail. */
function inParallel(parts: readonly Substitution[], site: Site, then: Then): string {
  const choosing = parts.filter(({ mayChoose }) => mayChoose);
  const tried = new Set(site.isTried ? [] : choosing.slice(1));
  const trials = [...tried].map((part) => `{${substitution(part, site, () => "")}}\n`);
  const plain = parts.filter(({ mayChoose }) => !mayChoose);
  const siteOf = (part: Substitution) => (tried.has(part) ? { ...site, isTried: true } : site);
  return trials.join("") + inTurn([...plain, ...choosing], siteOf, then);
}

function call({ operation, outputs, args }: Call, site: Site, then: Then): string {
  const { compilation } = site;
  const [inputs = [], results = []] = [operation.inputs, operation.outputs].map((names) =>
    names.map(({ declaration }) => slotOf(site, declaration)),
  );
  const given = named(
    compilation,
    args.map((arg, index) => [inputs[index] ?? 0, formulaAt(site, arg)]),
  );
  const inner = { ...site, scope: extended(site.scope, given.writes) };
  const tests = operation.precondition.map((each) =>
    insisting(compilation, formulaAt(inner, each).js),
  );
  const body = substitution(operation.body, inner, (writes) => {
    const returned = named(
      compilation,
      outputs.map((target, index) => [
        slotOf(site, target),
        writes.get(results[index] ?? 0) ?? {
          js: compilation.bailOut,
          codec: compilation.codecOfName(target),
        },
      ]),
    );
    return returned.statements + then(extended(without(writes, results), returned.writes));
  });
  return given.statements + tests.join("") + body;
}
