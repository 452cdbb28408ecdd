// What an editor needs to know of a specification's names: their kinds, their types and where they are
// declared. It goes as far as the text allows, whatever errors that has.

import type { Diagnostic } from "@b-machines/kernel";
import { Loader, type TypecheckOptions } from "./load.ts";
import { placeOf } from "./reporter.ts";
import type { Source, Span } from "./source.ts";
import { elementsOf } from "./syntax/lossless.ts";
import { syntaxTreeOf } from "./syntax/machine.ts";
import { usualSpelling } from "./syntax/strings.ts";
import { KEYWORDS, UNSUPPORTED_CLAUSES } from "./syntax/vocabulary.ts";
import { nodesIn } from "./syntax/walk.ts";
import type { CheckedMachine } from "./typing/machine.ts";
import type { Declaration, OperationSymbol } from "./typing/scope.ts";
import { printType, someLeaf, TypeTooLarge } from "./typing/type.ts";

/** What a name stands for. */
export interface Meaning {
  readonly name: string;
  readonly kind: Declaration["kind"] | "operation" | "definition" | "machine";
  /** Such as `afloat : POW(INTEGER * INTEGER)`, or an operation's header. */
  readonly signature: string;
  readonly declaredAt: Pick<Diagnostic, "file" | "line" | "column" | "length">;
}

/** The names of one machine's file. */
export interface FileNames {
  /** Each place where a name is written, by offsets. */
  readonly mentions: readonly {
    readonly start: number;
    readonly end: number;
    readonly meaning: Meaning;
  }[];
  /** What can be named anywhere in it. */
  readonly visible: readonly Meaning[];
}

/** The words of B that can be written in a machine. */
export const RESERVED_WORDS: readonly string[] = [...KEYWORDS].filter(
  (word) => !UNSUPPORTED_CLAUSES.includes(word),
);

/** By file, for a machine and those below it. A specification that is past a limit on size may have none. */
export async function namesOf(
  source: Source,
  options: TypecheckOptions = {},
): Promise<Map<string, FileNames>> {
  const loader = new Loader(options, { toleratesErrors: true });
  try {
    await loader.load(source);
    return new Map(loader.machines.map((each) => [each.tree.name.span.source.file, namesIn(each)]));
  } catch (error) {
    if (error instanceof TypeTooLarge) return new Map();
    throw error;
  }
}

function meaning(name: string, kind: Meaning["kind"], signature: string, span: Span): Meaning {
  const { file = "", line = 1, column = 1, length = 0 } = placeOf(span);
  return { name, kind, signature, declaredAt: { file, line, column, length } };
}

function typed({ name, type }: Declaration): string {
  return someLeaf(type, ({ kind }) => kind === "unknown") ? name : `${name} : ${printType(type)}`;
}

function ofOperation({ name, inputs, outputs, tree }: OperationSymbol): Meaning {
  const [results = "", parameters = ""] = [outputs, inputs].map((all) => all.map(typed).join(", "));
  const header = `${results && `${results} <-- `}${name}${parameters && `(${parameters})`}`;
  return meaning(name, "operation", header, tree.name.span);
}

function namesIn(machine: CheckedMachine): FileNames {
  const { tree, scope, callable, operations, localOperations, expander, links } = machine;
  const { source } = tree.name.span;
  const meanings = new Map<Declaration, Meaning>();
  const ofDeclaration = (declaration: Declaration) => {
    const known =
      meanings.get(declaration) ??
      meaning(declaration.name, declaration.kind, typed(declaration), declaration.span);
    meanings.set(declaration, known);
    return known;
  };
  const others = [
    ...links.map(({ reference: { prefix, machine: name }, target }) =>
      meaning(
        prefix === undefined ? name : `${prefix}.${name}`,
        "machine",
        name,
        target.tree.name.span,
      ),
    ),
    ...[...new Set([...callable.values(), ...operations.values(), ...localOperations])].map(
      ofOperation,
    ),
    ...[...expander.definitions.values()].map(({ name: { name, span }, parameters }) => {
      const list = parameters.map((each) => each.name).join(", ");
      return meaning(name, "definition", list ? `${name}(${list})` : name, span);
    }),
  ];
  const [declared, byName] = [
    declarationsIn(machine),
    new Map(others.map((each) => [each.name, each])),
  ];
  const mentions: FileNames["mentions"][number][] = [];
  let errorEnd = 0;
  for (const element of elementsOf(syntaxTreeOf(source))) {
    const { kind, start, end } = element;
    if (kind === "error") errorEnd = Math.max(errorEnd, end);
    if (kind !== "name" || "children" in element) continue;
    const name = usualSpelling(element.text);
    // The type checker has not seen text that has an error, so a name there is taken to be the machine's.
    const declaration = declared.get(start) ?? (start < errorEnd ? scope.find(name) : undefined);
    const found = declaration ? ofDeclaration(declaration) : byName.get(name);
    if (found) mentions.push({ start, end, meaning: found });
  }
  return { visible: [...[...scope.names.values()].map(ofDeclaration), ...others], mentions };
}

/** By the offset at which each name is written in the machine's own file. */
function declarationsIn({ tree }: CheckedMachine): Map<number, Declaration> {
  const nodes = nodesIn([
    ...[tree.parameters, tree.constants, tree.variables, tree.assertions].flat(),
    ...tree.references.flatMap(({ args }) => args),
    ...tree.sets.flatMap(({ name, elements }) => [name, elements]),
    ...[tree.constraints, tree.properties, tree.invariant, tree.initialisation],
    ...tree.values.flatMap(({ name, value }) => [name, value]),
    ...[...tree.operations, ...tree.localOperations].flatMap(({ inputs, outputs, body }) => [
      ...inputs,
      ...outputs,
      body,
    ]),
  ]);
  const names = nodes.flatMap((node) =>
    "variables" in node ? node.variables : node.kind === "name" ? node : [],
  );
  const found = new Map<number, Declaration>();
  for (const { declaration, span } of names)
    if (declaration && span.source === tree.name.span.source && !found.has(span.start))
      found.set(span.start, declaration);
  return found;
}
