// A body in the kernel's own style: it reads the state before the call, passes its changes to `assign`, and
// returns its results from wherever they are known.

import { textOf, type Declaration, type Formula } from "@b-machines/language";
import {
  choose as conditional,
  nameOf,
  partsOf,
  tupleOf,
  type Assign,
  type Call,
  type Substitution,
} from "@b-machines/system";
import { all, optionsIn } from "../formulas/binders.ts";
import { namedFunction } from "../formulas/definitions.ts";
import type { Site } from "../site.ts";
import { entry, noted } from "../text.ts";
import { fieldsText } from "../types.ts";
import { everyPartOf, isBranching, reads, surelyWrites, writes } from "./parts.ts";
import { branches, called, choose, drawn, opening } from "./statements.ts";

/** The entries of an object, each by the name that it gives a value. A definition's are spread from its function. */
type Entries = ReadonlyMap<Declaration, string>;

/** Whether a body can be written in this style. `results` are an operation's outputs, or what is initialised. */
export function canReturn(body: Substitution, results: readonly Declaration[]): boolean {
  const isSequential = everyPartOf(body).some(
    (each) =>
      each.kind === "sequence" ||
      each.kind === "while" ||
      (each.kind === "local" && each.locals.some(({ value }) => !value)),
  );
  const hasOneWay = (node: Substitution): boolean => {
    const [last, another] = lastOf(node, results);
    return !another && (!last || partsOf(last).every(hasOneWay));
  };
  return (
    !isSequential &&
    !reads(body, results) &&
    results.every((each) => surelyWrites(body, each)) &&
    hasOneWay(body)
  );
}

/** The branchings that must come last, since results are returned from inside them. */
function lastOf(node: Substitution, results: readonly Declaration[]): Substitution[] {
  if (!isBranching(node)) return partsOf(node).flatMap((each) => lastOf(each, results));
  return writes(node, results) && !asAssignment(node) ? [node] : [];
}

/** `IF c THEN x := a ELSE x := b END` is `x := IF c THEN a ELSE b END`. */
function asAssignment(node: Substitution): Assign | undefined {
  if (node.kind !== "if" || !node.otherwise || node.branches.length > 1) return undefined;
  const [a, b] = partsOf(node).map((each) =>
    each.kind === "assign" && each.assignments.length === 1 ? each.assignments[0] : undefined,
  );
  const guard = node.branches[0]?.guard;
  if (!guard || !a || a.variable !== b?.variable) return undefined;
  const assignments = [{ variable: a.variable, value: conditional(guard, a.value, b.value) }];
  return { kind: "assign", span: node.span, mayChoose: false, assignments };
}

export function parallelBody(
  body: Substitution,
  results: readonly Declaration[],
  site: Site,
): string[] {
  return new Body(body, results).block(body, site, results.length > 0 ? new Map() : undefined);
}

class Body {
  readonly #results: readonly Declaration[];

  /** No branch returns, so each result is written once, in the last statement. */
  readonly #isStraight: boolean;

  constructor(body: Substitution, results: readonly Declaration[]) {
    this.#isStraight = lastOf(body, results).length === 0;
    this.#results = results;
  }

  /** With `known`, the results that have their values already, the block ends by returning. */
  block(node: Substitution | undefined, start: Site, known?: Entries): string[] {
    const { comments, project } = start.module;
    const lines: string[] = [];
    const returned = new Map(known);
    const changes = new Map<Declaration, string>();
    let last: Substitution | undefined;
    let site = start;

    const give = (name: Declaration, code: string) =>
      (this.#results.includes(name) ? returned : changes).set(name, code);
    const flush = () => {
      if (changes.size === 0) return;
      site.usage.assigns = true;
      lines.push(`${project.names.fresh("assign")}(${objectOf([...changes.values()])});`);
      changes.clear();
    };

    const visit = (part: Substitution): void => {
      const named = this.#definitionUse(part, site);
      if (named) {
        for (const each of named.targets) give(each, `...${named.code}`);
        return;
      }
      const plain = asAssignment(part) ?? part;
      switch (plain.kind) {
        case "assign": {
          const notes = comments.of(plain.span);
          const isResult = writes(plain, this.#results);
          if (changes.size === 0 && !isResult) lines.push(...notes.splice(0));
          for (const { variable, value } of plain.assignments)
            give(variable, noted(notes.splice(0), entry(variable.name, site.received(value))));
          lines.push(...notes);
          break;
        }
        case "element": {
          const [only, another] = plain.variables;
          lines.push(...comments.of(plain.span));
          if (only && !another && (!this.#results.includes(only) || this.#isStraight)) {
            give(only, entry(only.name, choose(optionsIn(plain.set, site), site)));
            break;
          }
          const chosen = plain.variables.map((each) => ({ ...each }));
          const pattern = tupleOf(chosen.map((each) => nameOf(each)));
          const written = drawn(
            { pattern, source: plain.set, isEquation: false, met: [], tests: [] },
            site,
            () => true,
          );
          lines.push(...written.lines);
          site = written.site;
          for (const [index, each] of plain.variables.entries())
            give(each, entry(each.name, site.read(chosen[index] ?? each)));
          break;
        }
        case "call":
          flush();
          lines.push(...comments.of(plain.span));
          if (known?.size === 0 && part === node && this.#isPassedOn(plain)) last = plain;
          else lines.push(this.#call(plain, site, give));
          break;
        case "parallel":
        case "sequence":
          for (const each of plain.parts) visit(each);
          break;
        case "while":
          throw new RangeError("a body with a loop is written in sequence");
        case "any":
        case "local":
        case "assert":
        case "if":
        case "choice":
          if (isBranching(plain) && known && writes(plain, this.#results)) {
            last = plain;
          } else if ((plain.kind === "if" || plain.kind === "choice") && isBranching(plain)) {
            flush();
            lines.push(...branches(plain, site, (body, at) => this.block(body, at), false));
          } else {
            flush();
            const written = opening(plain, site);
            lines.push(...written.lines);
            site = written.site;
            for (const each of partsOf(plain)) visit(each);
          }
      }
    };

    if (node) visit(node);
    flush();
    if (last?.kind === "call") return [...lines, `return ${called(last, site)};`];
    if (last?.kind === "if" || last?.kind === "choice")
      return [
        ...lines,
        ...branches(last, site, (body, at) => this.block(body, at, returned), true),
      ];
    if (!known) return lines;
    return [...lines, `return ${objectOf(this.#results.map((each) => returned.get(each) ?? ""))};`];
  }

  /** Whether a call's outputs are just this body's results, name for name. */
  #isPassedOn({ outputs, operation }: Call): boolean {
    return (
      outputs.length === this.#results.length &&
      outputs.every(
        (each, index) =>
          this.#results.includes(each) && each.name === operation.outputs[index]?.name,
      )
    );
  }

  #call(node: Call, site: Site, give: (name: Declaration, code: string) => void): string {
    if (node.outputs.length === 0) return `${called(node, site)};`;
    const names = node.outputs.map((target, index) => {
      const identifier = site.declare(target.name);
      give(target, entry(target.name, identifier));
      return entry(node.operation.outputs[index]?.name ?? "", identifier);
    });
    return `const { ${names.join(", ")} } = ${called(node, site)};`;
  }

  /** A definition that only assigns variables becomes a function that gives their new values. */
  #definitionUse(node: Substitution, site: Site) {
    const name = node.span.via ? textOf(node.span.via) : "";
    let whole = site.module.machine.expander.definitions.get(name)?.substitution;
    while (whole?.kind === "BEGIN") [whole] = whole.parts;
    const parts = node.kind === "parallel" ? node.parts : [node];
    const isWhole = whole?.span.start === node.span.start && whole.span.end === node.span.end;
    if (!isWhole || parts.some(({ kind }) => kind !== "assign")) return undefined;
    const assignments = parts.flatMap((each) => (each.kind === "assign" ? each.assignments : []));
    if (
      assignments.length === 0 ||
      assignments.some(({ variable }) => variable.kind !== "variable")
    )
      return undefined;
    const values: Formula[] = assignments.map(({ value }) => value);
    const write = (inner: Site) =>
      `{ ${assignments.map(({ variable, value }) => entry(variable.name, inner.value(value))).join(", ")} }`;
    const isTyped = assignments.some(
      ({ variable }) => !["integer", "set", "string"].includes(variable.type.kind),
    );
    const type = () =>
      fieldsText(
        assignments.map(({ variable }) => [variable.name, variable.type]),
        site.module,
      );
    const code = namedFunction(name, [], all(values), site, write, isTyped ? type : undefined);
    return { code, targets: assignments.map(({ variable }) => variable) };
  }
}

function objectOf(entries: readonly string[]): string {
  const [only = "", ...others] = new Set(entries);
  return others.length === 0 && only.startsWith("...")
    ? only.slice(3)
    : `{ ${[only, ...others].join(", ")} }`;
}
