// What Atelier B asks of a refinement or an implementation, beyond what it asks of any machine
// (reference manual 7.3, 7.4, 7.17, 7.23 and appendix C).

import type { Reporter } from "../reporter.ts";
import { executedIn, rootsOf } from "../syntax/code.ts";
import type { Name } from "../syntax/tree.ts";
import { nodesIn } from "../syntax/walk.ts";
import type { CheckedMachine } from "../typing/machine.ts";
import { elementsIn, type Refined } from "../typing/refinement/inheritance.ts";
import type { OperationSymbol } from "../typing/scope.ts";
import { shallow } from "../typing/type.ts";

/** Each clause that a kind of file cannot have, with what to write instead. */
const FORBIDDEN = {
  REFINEMENT: {
    CONSTRAINTS: "Those of the abstract machine hold here too",
    IMPORTS: "Write INCLUDES",
  },
  IMPLEMENTATION: {
    CONSTRAINTS: "Those of the abstract machine hold here too",
    INCLUDES: "Write IMPORTS",
    VARIABLES: "Write CONCRETE_VARIABLES",
    ABSTRACT_CONSTANTS: "Write CONCRETE_CONSTANTS",
  },
};

export function checkRefinement(
  machine: CheckedMachine,
  refines: Refined,
  reporter: Reporter,
): void {
  const { kind, clauses } = machine.written;
  const isCode = kind === "IMPLEMENTATION";
  for (const [clause, fix] of Object.entries(FORBIDDEN[isCode ? kind : "REFINEMENT"])) {
    const span = clauses.get(clause);
    const message = `Atelier B allows no ${clause} in ${isCode ? "an implementation" : "a refinement"}. ${fix}`;
    if (span) reporter.error("atelier-syntax", span, message);
  }
  checkLinks(machine, refines, reporter);
  checkOperations(machine, refines, reporter);
  checkVisibility(machine, refines, reporter);
  if (isCode) checkValues(machine, reporter);
}

function checkLinks(
  { written, links }: CheckedMachine,
  { abstraction, homonyms }: Refined,
  reporter: Reporter,
): void {
  const seenBy = (all: CheckedMachine["links"]) =>
    all.flatMap(({ reference: { link, prefix, machine } }) =>
      link === "SEES" ? `${prefix === undefined ? "" : `${prefix}.`}${machine}` : [],
    );
  for (const seen of seenBy(abstraction.links).filter((each) => !seenBy(links).includes(each))) {
    const message = `${abstraction.name} SEES ${seen}, so Atelier B needs that here too`;
    reporter.error("atelier-refinement", written.name.span, message);
  }
  for (const { reference, target } of written.kind === "IMPLEMENTATION" ? links : []) {
    const message = `${target.name} USES another machine, so Atelier B does not let it be imported`;
    if (target.tree.clauses.has("USES") && reference.link !== "SEES")
      reporter.error("atelier-refinement", reference.span, message);
  }
  for (const [abstract, concrete] of homonyms) {
    const message = `${abstract.name} is concrete in ${abstract.machine}, so Atelier B needs it to be concrete in ${concrete.machine}`;
    if (abstract.isConcrete && !concrete.isConcrete)
      reporter.error("atelier-refinement", written.name.span, message);
  }
  for (const { name, span, declaration } of written.constants) {
    const message = `in Atelier B, ${name} cannot be declared both here and in ${declaration?.machine ?? ""}`;
    const isKept = homonyms.some(([, concrete]) => concrete === declaration);
    if (declaration?.link && !isKept) reporter.error("atelier-name", span, message);
  }
}

function checkOperations(
  { written, callable, operations, localOperations }: CheckedMachine,
  { abstraction }: Refined,
  reporter: Reporter,
): void {
  const refuse = ({ span }: Name, message: string) =>
    reporter.error("atelier-refinement", span, message);
  const promotionOf = (name: string) =>
    written.promotes.find((each) => each.name === name) ??
    (callable.get(name)?.link === "EXTENDS" ? written.name : undefined);
  const placeOf = (name: string) =>
    written.operations.find((each) => each.name.name === name)?.name ?? promotionOf(name);

  for (const name of callable.keys()) {
    const promotion = promotionOf(name);
    if (promotion && !abstraction.operations.has(name))
      refuse(
        promotion,
        `Atelier B cannot promote ${name}, which ${abstraction.name} does not have`,
      );
  }
  for (const { name, tree } of operations.values())
    if (!abstraction.operations.has(name))
      refuse(
        tree.name,
        `Atelier B cannot add the operation ${name}, which ${abstraction.name} does not have`,
      );
  for (const { name, link } of abstraction.operations.values()) {
    // An operation that is left out would clash with the included one of its name.
    const mustBeGiven = written.kind === "IMPLEMENTATION" || (link && callable.has(name));
    if (mustBeGiven && !placeOf(name))
      refuse(
        written.name,
        `Atelier B does not inherit the operation ${name} here. Write it out, or promote it`,
      );
  }
  for (const own of [...operations.values(), ...localOperations]) {
    const specification = own.specification ?? abstraction.operations.get(own.name);
    const [place, wanted] = [placeOf(own.name), specification && headerOf(specification)];
    if (place && wanted !== undefined && headerOf(own) !== wanted)
      refuse(place, `Atelier B needs the header that the specification has: ${wanted}`);
  }
}

function headerOf({ name, inputs, outputs }: OperationSymbol): string {
  const [results, parameters] = [outputs, inputs].map((all) =>
    all.map((each) => each.name).join(", "),
  );
  return `${results ? `${results} <-- ` : ""}${name}${parameters ? `(${parameters})` : ""}`;
}

function checkVisibility(
  { written }: CheckedMachine,
  { abstraction }: Refined,
  reporter: Reporter,
): void {
  const code = new Set(written.kind === "IMPLEMENTATION" ? executedIn(written) : []);
  for (const node of nodesIn(rootsOf(written))) {
    if (node.kind !== "name" || !node.declaration) continue;
    const { name, kind, link, machine, isConcrete } = node.declaration;
    if ((kind !== "variable" && kind !== "constant") || isConcrete || !link) continue;
    const refuse = (message: string) =>
      reporter.error("atelier-visibility", node.span, `in Atelier B, ${message}`);
    if (code.has(node))
      refuse(
        `code cannot use ${name}, an abstract ${kind} of ${machine}. Get it from an operation, or make it concrete`,
      );
    else if (link === "REFINES" && abstraction.scope.find(name)?.link === "REFINES")
      refuse(
        `the abstract constant ${name} is gone, since ${abstraction.name} does not declare it again`,
      );
  }
}

/** What a seen or imported machine has too gets its value there. */
function checkValues(machine: CheckedMachine, reporter: Reporter): void {
  const { written, scope, refines } = machine;
  const valued = new Set(written.values.map(({ name }) => name.name));
  for (const declaration of scope.names.values()) {
    const { name, kind, link, isConcrete } = declaration;
    const home = link === "REFINES" ? refines?.abstraction : machine;
    const original = home?.scope.find(name) ?? declaration;
    const isDeferred = kind === "set" && elementsIn(home ?? machine, original).length === 0;
    if ((link && link !== "REFINES") || valued.has(name)) continue;
    const message = `Atelier B needs the VALUES clause to give the ${kind} ${name} a value`;
    if (isDeferred || (kind === "constant" && isConcrete))
      reporter.error(
        "atelier-refinement",
        written.clauses.get("VALUES") ?? written.name.span,
        message,
      );
  }
  for (const { name, value } of written.values) {
    const type = value.type && shallow(value.type);
    if (name.declaration?.kind !== "set" || type?.kind !== "set") continue;
    const other = value.kind === "name" ? value.declaration : undefined;
    const isDeferred = other?.kind === "set" && elementsIn(machine, other).length === 0;
    const message = `in Atelier B, the value of ${name.name} must be an interval or another deferred set`;
    if (!isDeferred && shallow(type.element).kind !== "integer")
      reporter.error("atelier-refinement", value.span, message);
  }
}
