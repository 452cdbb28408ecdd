// The grammar of a whole file: a machine's header and clauses, or a definition file. Each gives an
// abstract tree of as much as could be read, and leaves in the cursor the nodes of the lossless tree.

import { after, replacing } from "../fixes.ts";
import { Abandoned, Reporter } from "../reporter.ts";
import { stemOf, type Source } from "../source.ts";
import { strayHint } from "./advice.ts";
import type { Cursor } from "./cursor.ts";
import { parseDefinitions } from "./definitions.ts";
import { parseArgument, parseFormula, parseItem } from "./formulas.ts";
import type { Token } from "./lexer.ts";
import { endsClause, startsOperation } from "./lookahead.ts";
import { buildTree, type SyntaxNode } from "./lossless.ts";
import { RecoveringCursor } from "./recovery.ts";
import { parseParallel, parseSequence } from "./substitutions.ts";
import type {
  Component,
  Definitions,
  Formula,
  Link,
  MachineTree,
  Name,
  OperationTree,
  Reference,
  Valuation,
} from "./tree.ts";
import { CLAUSES, COMPONENTS, CONVERSES, KEYWORDS, UNSUPPORTED_CLAUSES } from "./vocabulary.ts";

const SAME_CLAUSE = new Map([
  ["CONCRETE_CONSTANTS", "CONSTANTS"],
  ["ABSTRACT_VARIABLES", "VARIABLES"],
]);

/** The clauses that not every kind of component may have. */
const ONLY_IN = new Map<string, readonly Component[]>([
  ["USES", ["MACHINE"]],
  ["REFINES", ["REFINEMENT", "IMPLEMENTATION"]],
  ["IMPORTS", ["REFINEMENT", "IMPLEMENTATION"]],
  ["VALUES", ["IMPLEMENTATION"]],
  ["LOCAL_OPERATIONS", ["IMPLEMENTATION"]],
]);

/** The lossless tree of a machine or a definition file, whatever errors it has. */
export function syntaxTreeOf(source: Source, reporter = new Reporter()): SyntaxNode {
  const cursor = new RecoveringCursor(source, reporter);
  if (cursor.at("DEFINITIONS")) parseDefinitionFile(cursor);
  else parseMachine(cursor);
  return buildTree(source.text, cursor.tokens, cursor.nodes);
}

export function parseMachine(cursor: RecoveringCursor): MachineTree {
  const { reporter } = cursor;
  const errorsBefore = reporter.errors;
  const tree = header(cursor);
  cursor.allowsLastSemicolon = tree.kind !== "MACHINE";
  do {
    while (!cursor.at("END", "end") && !cursor.reporter.isFull)
      cursor.unit("clause", () => clause(cursor, tree));
    // After another error, an END too many or too few is most likely caused by that one.
    if (reporter.errors > errorsBefore) cursor.mute();
    if (!cursor.unit("footer", () => footer(cursor), isAtOperation)) cursor.mute();
    if (startsOperation(cursor)) operations(cursor, tree.operations);
  } while (!cursor.at("end") && !cursor.reporter.isFull);
  cursor.skipRest();
  if (tree.kind !== "MACHINE" && !tree.clauses.has("REFINES") && reporter.errors === errorsBefore)
    reporter.error("syntax", tree.name.span, "say what this refines: add REFINES and its name");
  noteSpellings(cursor);
  return tree;
}

export function parseDefinitionFile(cursor: RecoveringCursor): Definitions {
  const found = { definitions: [], definitionFiles: [] };
  cursor.unit("clause", () => {
    if (cursor.at("MACHINE"))
      cursor.fail(
        "unsupported",
        "taking definitions from another machine is not supported. Move them to a .def file",
      );
    cursor.expect("DEFINITIONS", "at the start of a definition file");
    parseDefinitions(cursor, found);
    if (!cursor.at("end")) cursor.expected("only definitions");
  });
  cursor.skipRest();
  return found;
}

/** After an error in the header, the text may not be a machine at all, so no other is reported. */
function header(cursor: RecoveringCursor): MachineTree {
  let name: Name = { kind: "name", name: stemOf(cursor.source.file), span: cursor.here };
  let parameters: Name[] = [];
  const kind = COMPONENTS.find((each) => cursor.at(each)) ?? "MACHINE";
  const isRead = cursor.unit("header", () => {
    cursor.expect(kind);
    name = cursor.name("the machine's name");
    parameters = cursor.optionalList(() => cursor.name("a parameter"));
  });
  if (!isRead) cursor.mute();
  return {
    kind,
    name,
    parameters,
    clauses: new Map(),
    probOnly: cursor.probOnly,
    definitions: [],
    definitionFiles: [],
    references: [],
    promotes: [],
    sets: [],
    constants: [],
    variables: [],
    concrete: new Set(),
    values: [],
    assertions: [],
    operations: [],
    localOperations: [],
  };
}

function footer(cursor: Cursor): void {
  const culprit = cursor.at("END") ? undefined : cursor.misalignedBlock();
  if (culprit) throw cursor.unclosed(culprit, "so the machine's END is missing here");
  const end = cursor.expect("END", "to close the machine");
  if (cursor.at("end")) return;
  const message = "this END closes the machine, but there is more after it. Is it one too many?";
  throw new Abandoned("syntax", cursor.spanOf(end), message, [
    cursor.here,
    "the text goes on here",
  ]);
}

function clause(cursor: RecoveringCursor, tree: MachineTree): void {
  const { kind: found, text } = cursor.peek();
  if (UNSUPPORTED_CLAUSES.includes(found)) cursor.fail("unsupported", `${text} is not supported`);
  const kind =
    CLAUSES.find((each) => each === found) ??
    cursor.expected("a clause, or the machine's END", strayHint(cursor));
  const homes = ONLY_IN.get(kind);
  if (homes && !homes.includes(tree.kind))
    cursor.fail("syntax", `${kind} is only for a file that begins with ${homes.join(" or ")}`);
  const canonical = SAME_CLAUSE.get(kind) ?? kind;
  const earlier = tree.clauses.get(canonical);
  if (earlier) {
    const message = `a machine has only one ${canonical} clause. Merge the two`;
    cursor.fail("duplicate-clause", message, [earlier, "the first is here"]);
  }
  const keyword = cursor.next();
  cursor.forgetBlocks();
  addContent(cursor, kind, tree);
  if (!cursor.isRecovering) tree.clauses.set(canonical, cursor.since(keyword));
  // What is left over often lacks only a separator, so from its first name it is read as more content.
  while (!endsClause(cursor) && !cursor.at("END")) {
    const hint = strayHint(cursor, canonical);
    cursor.part(() => cursor.expected(`the end of the ${text} clause`, hint), ["name"]);
    if (!cursor.at("name")) return;
    addContent(cursor, kind, tree);
  }
}

function addContent(
  cursor: RecoveringCursor,
  kind: (typeof CLAUSES)[number],
  tree: MachineTree,
): void {
  const list = <T>(earlier: readonly T[], item: () => T, separator = ",") =>
    earlier.concat(
      cursor
        .list(() => cursor.part(item, [separator]), separator)
        .filter((each) => each !== undefined),
    );
  const names = (earlier: readonly Name[]) =>
    list(earlier, () => {
      const name = cursor.name();
      if (kind === "CONSTANTS" || kind.startsWith("CONCRETE")) tree.concrete.add(name);
      return name;
    });
  const predicate = (earlier: Formula | undefined): Formula => {
    const read = parseFormula(cursor);
    if (!earlier) return read;
    return { kind: "operation", operator: "&", operands: [earlier, read], span: read.span };
  };
  switch (kind) {
    case "DEFINITIONS":
      parseDefinitions(cursor, tree);
      break;
    case "SEES":
    case "USES":
    case "INCLUDES":
    case "EXTENDS":
    case "IMPORTS":
    case "REFINES":
      tree.references = list(tree.references, () => reference(cursor, kind));
      break;
    case "VALUES":
      tree.values = list(tree.values, () => valuation(cursor), ";");
      break;
    case "PROMOTES":
      tree.promotes = names(tree.promotes);
      break;
    case "SETS":
      tree.sets = list(tree.sets, () => set(cursor), ";");
      break;
    case "CONSTANTS":
    case "CONCRETE_CONSTANTS":
    case "ABSTRACT_CONSTANTS":
      tree.constants = names(tree.constants);
      break;
    case "VARIABLES":
    case "ABSTRACT_VARIABLES":
    case "CONCRETE_VARIABLES":
      tree.variables = names(tree.variables);
      break;
    case "CONSTRAINTS":
      tree.constraints = predicate(tree.constraints);
      break;
    case "PROPERTIES":
      tree.properties = predicate(tree.properties);
      break;
    case "INVARIANT":
      tree.invariant = predicate(tree.invariant);
      break;
    case "ASSERTIONS":
      tree.assertions = list(tree.assertions, () => parseFormula(cursor), ";");
      break;
    case "INITIALISATION": {
      const [earlier, read] = [tree.initialisation, parseSequence(cursor)];
      tree.initialisation = earlier
        ? { kind: "||", parts: [earlier, read], span: read.span }
        : read;
      break;
    }
    case "LOCAL_OPERATIONS":
      operations(cursor, tree.localOperations);
      break;
    case "OPERATIONS":
      operations(cursor, tree.operations);
  }
}

function reference(cursor: Cursor, link: Link): Reference {
  const first = cursor.peek();
  const { name, span } = cursor.name("a machine's name");
  const dot = name.lastIndexOf(".");
  const mayInstantiate = link === "INCLUDES" || link === "EXTENDS" || link === "IMPORTS";
  const args = mayInstantiate ? cursor.optionalList(() => parseArgument(cursor)) : [];
  cursor.finish("reference", first);
  const prefix = dot < 0 ? undefined : name.slice(0, dot);
  return { link, span, prefix, machine: name.slice(dot + 1), args, file: cursor.peek().file };
}

function set(cursor: Cursor): MachineTree["sets"][number] {
  if (endsClause(cursor) && cursor.peek(-1).kind === ";") {
    cursor.expected("another set", [
      "Remove the ; after the last one.",
      replacing(cursor.previous, ""),
    ]);
  }
  const first = cursor.peek();
  const name = cursor.name("a set's name");
  const elements = cursor.accept("=") ? parseItem(cursor) : undefined;
  cursor.finish("set", first);
  return { name, elements };
}

function valuation(cursor: Cursor): Valuation {
  const name = cursor.name("the name of a constant or a set");
  cursor.expect("=", `after ${name.name}`);
  return { name, value: parseFormula(cursor) };
}

const isAtOperation = (cursor: Cursor) => cursor.peek(-1).kind === ";" && startsOperation(cursor);

function operations(cursor: RecoveringCursor, all: OperationTree[]): void {
  let followsAnother = false;
  while (!endsClause(cursor) && !cursor.at("END") && !cursor.reporter.isFull) {
    const read = () => all.push(operation(cursor, followsAnother));
    if (!cursor.unit("operation", read, isAtOperation)) continue;
    followsAnother = true;
    if (cursor.accept(";") || !startsOperation(cursor)) continue;
    const message = `a ; is missing here, between the operation ${all.at(-1)?.name.name ?? ""} and the next`;
    cursor.reporter.error(
      "missing-separator",
      cursor.previous,
      message,
      after(cursor.previous, ";"),
    );
  }
}

function operation(cursor: Cursor, followsAnother: boolean): OperationTree {
  const previous = cursor.peek(-1);
  if (followsAnother && previous.kind !== ";" && !startsOperation(cursor)) {
    cursor.expected("; or the machine's END", strayHint(cursor));
  }
  cursor.forgetBlocks();
  const first = cursor.list(() => cursor.name("an operation"));
  if (followsAnother && cursor.at(":=", "::")) {
    const message = "this ; ends the operation. To do both things, write || here";
    const span = cursor.spanOf(previous);
    throw new Abandoned("sequence-for-parallel", span, message, replacing(span, " ||"));
  }
  if (first.length > 1 || cursor.at("<-")) cursor.expect("<--", "after the outputs");
  const hasOutputs = first.length > 1 || cursor.accept("<--");
  const name = (hasOutputs ? undefined : first[0]) ?? cursor.name("the operation's name");
  const inputs = cursor.optionalList(() => {
    const input = cursor.name("a parameter's name");
    if (cursor.at(":"))
      cursor.expected(", or )", `Type it in the body: PRE ${input.name} : ... THEN ... END.`);
    return input;
  });
  if (!cursor.accept("=")) cursor.expected(`= after the header of ${name.name}`, "");
  return { name, outputs: hasOutputs ? first : [], inputs, body: parseParallel(cursor) };
}

/** Notes the spellings that only ProB reads. */
function noteSpellings(cursor: Cursor): void {
  const note = (token: Token, advice: string) =>
    cursor.probOnly.push([cursor.spanOf(token), advice]);
  cursor.tokens.forEach((token, index) => {
    const { kind, text, end } = token;
    const next = cursor.tokens[index + 1];
    if (kind === "name") {
      if (cursor.source.text[end - 1] === "`") note(token, "leave out the back quotes");
    } else if (kind === "\\") note(token, "write - for the difference of two sets");
    else if (CONVERSES.has(kind))
      note(token, `write ${CONVERSES.get(kind) ?? ""}, with its sides exchanged`);
    else if (text !== kind && text !== "EVENTS" && KEYWORDS.has(kind) && /^[A-Z]/.test(text))
      note(token, `write ${kind}`);
    else if (kind === ">" && next?.kind === "-" && next.start === end)
      note(token, "put a space between > and -");
  });
}
