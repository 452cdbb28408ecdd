// Finds a name's shape from the predicate that types it: `a : 1..n --> BOOL` makes an array.

import {
  conjunctsOf,
  isOperation,
  relation,
  type Declaration,
  type Formula,
  type Name,
  type Type,
} from "@b-machines/language";
import { declarationIn, elementOf, integer, mentions, operation, typeOf } from "@b-machines/system";
import {
  plainShape,
  sequenceShape,
  type ArrayShape,
  type Dimension,
  type Shape,
} from "../shapes.ts";
import type { Meanings } from "../site.ts";

export function expanded(formula: Formula, meanings: Meanings): Formula {
  const definition =
    formula.kind === "name" && formula.declaration && meanings.definitionOf(formula.declaration);
  return definition ? expanded(definition, meanings) : formula;
}

/** The ends of a set that is an interval by its form. */
export function endsOf(set: Formula, meanings: Meanings): readonly [Formula, Formula] | undefined {
  const node = expanded(set, meanings);
  const limit = (name: "MAXINT" | "MININT") => operation(name, elementOf(typeOf(node)));
  if (isOperation(node, "..")) return [node.operands[0], node.operands[1]];
  if (isOperation(node, "INT")) return [limit("MININT"), limit("MAXINT")];
  if (isOperation(node, "NAT")) return [integer(0), limit("MAXINT")];
  return isOperation(node, "NAT1") ? [integer(1), limit("MAXINT")] : undefined;
}

/** The same as numbers, if they are known when the code is generated. */
export function knownEndsOf(
  set: Formula,
  meanings: Meanings,
): readonly [number, number] | undefined {
  const [from, to] = (endsOf(set, meanings) ?? []).map((each) => meanings.numberOf(each));
  return from === undefined || to === undefined ? undefined : [from, to];
}

/** Whether it is all of an enumerated set, or of BOOL. */
export function isWholeType(set: Formula, meanings: Meanings): boolean {
  const node = expanded(set, meanings);
  if (node.kind !== "name") return isOperation(node, "BOOL");
  const carrier = node.declaration?.kind === "set" && meanings.carrierOf(elementOf(typeOf(node)));
  return !!carrier && carrier.kind === "enumerated";
}

/** The sets of which `A * B * C` is the product. */
export function factorsOf(set: Formula, meanings: Meanings): Formula[] {
  const node = expanded(set, meanings);
  if (!isOperation(node, "*")) return [node];
  return [...factorsOf(node.operands[0], meanings), node.operands[1]];
}

/** The set over which some bound names range: S, from `x : S`, or `S * T`, from `x : S & y : T`. */
export function domainOf(variables: readonly Name[], predicate: Formula): Formula | undefined {
  const [names, conjuncts] = [variables.map(declarationIn), conjunctsOf(predicate)];
  const sets = conjuncts.flatMap((each, index) => {
    if (!isOperation(each, ":") || mentions(each.operands[1], names)) return [];
    const [name, range] = each.operands;
    return name.kind === "name" && name.declaration === names[index] ? range : [];
  });
  if (sets.length !== names.length || sets.length !== conjuncts.length) return undefined;
  const memberOf = (range: Formula) => elementOf(typeOf(range));
  return sets.reduce((a, b) => operation("*", relation(memberOf(a), memberOf(b)), a, b));
}

function dimensionOf(set: Formula, meanings: Meanings): Dimension | undefined {
  const type = elementOf(typeOf(set));
  if (isWholeType(set, meanings)) return { kind: "keys", type };
  const [lowest] = endsOf(set, meanings) ?? [];
  const from = lowest && meanings.numberOf(lowest);
  return from === undefined ? undefined : { kind: "interval", type, from };
}

/** That of the total functions on a set, if they can be arrays. */
export function arrayShapeOn(
  domain: Formula,
  type: Type,
  item: Shape,
  meanings: Meanings,
): ArrayShape | undefined {
  const factors = factorsOf(domain, meanings);
  const [first, ...rest] = factors.flatMap((each) => dimensionOf(each, meanings) ?? []);
  if (!first || rest.length + 1 < factors.length) return undefined;
  return { kind: "array", type, dimensions: [first, ...rest], item };
}

export const TOTAL_FUNCTIONS = ["-->", ">->", "-->>", ">->>"] as const;
export const SEQUENCES = ["seq", "seq1", "iseq", "iseq1", "perm"] as const;

export function shapeOfMembers(set: Formula, meanings: Meanings): Shape {
  const node = expanded(set, meanings);
  const type = elementOf(typeOf(node));
  const inner = (part: Formula) => shapeOfMembers(part, meanings);
  if (node.kind === "struct") {
    const fields = new Map(node.fields.map(({ name = "", value }) => [name, inner(value)]));
    return { kind: "record", type, fields };
  }
  if (isOperation(node, ...SEQUENCES)) return sequenceShape(type, inner(node.operands[0]));
  if (!isOperation(node, ...TOTAL_FUNCTIONS)) return plainShape(type);
  return (
    arrayShapeOn(node.operands[0], type, inner(node.operands[1]), meanings) ?? plainShape(type)
  );
}

/** The set that gives a name an array or a record, in a conjunct `x : S`, or in one for a y with `x = y`. */
export function typingOf(
  declaration: Declaration,
  conjuncts: readonly Formula[],
  meanings: Meanings,
): Formula | undefined {
  const isAbout = (names: readonly Declaration[], formula: Formula) =>
    formula.kind === "name" && names.some((each) => each === formula.declaration);
  const equals = conjuncts
    .flatMap((each) => (isOperation(each, "=") ? [each.operands] : []))
    .filter((sides) => sides.some((side) => isAbout([declaration], side)))
    .flatMap((sides) =>
      sides.flatMap((side) => (side.kind === "name" ? (side.declaration ?? []) : [])),
    );
  return [[declaration], equals]
    .flatMap((names) =>
      conjuncts.flatMap((each) =>
        isOperation(each, ":") && isAbout(names, each.operands[0]) ? each.operands[1] : [],
      ),
    )
    .find((set) => ["array", "record"].includes(shapeOfMembers(set, meanings).kind));
}

/** The conjuncts of every level's invariant and assertions. */
export const invariantOf = ({ system }: Meanings): Formula[] =>
  system.clauses
    .filter(({ kind }) => kind === "invariant" || kind === "assertion")
    .flatMap(({ predicate }) => conjunctsOf(predicate));

export function declaredShape(
  declaration: Declaration,
  conjuncts: readonly Formula[],
  meanings: Meanings,
): Shape {
  const set = typingOf(declaration, conjuncts, meanings);
  return set ? shapeOfMembers(set, meanings) : plainShape(declaration.type);
}
