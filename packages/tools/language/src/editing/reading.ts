// Reads B for an editor: strictly for its diagnostics, and past every error for its names.

import type { Diagnostic } from "@b-machines/kernel";
import type { Fix } from "../fixes.ts";
import { Loader, type TypecheckOptions } from "../load.ts";
import { placeOf, Reporter } from "../reporter.ts";
import { baseName, type Source } from "../source.ts";
import { specificationOf, type Specification } from "../specification.ts";
import type { Range } from "../syntax/lossless.ts";

import { parseDefinitionFile, syntaxTreeOf } from "../syntax/machine.ts";
import { RecoveringCursor } from "../syntax/recovery.ts";
import { isFormula } from "../syntax/walk.ts";
import { TypeTooLarge } from "../typing/type.ts";
import { embeddedIn } from "./embedded.ts";
import { explanationAt } from "./explanations.ts";
import type { Knowledge } from "./knowledge.ts";
import { leavesOf } from "./leaves.ts";
import { Meanings, shownType } from "./meanings.ts";
import { Mentions } from "./mentions.ts";
import { offersAt } from "./offers.ts";
import { outlineOf } from "./outline.ts";

export interface Diagnosis {
  readonly diagnostics: readonly Diagnostic[];
  readonly fixes: ReadonlyMap<Diagnostic, readonly Fix[]>;
}

export interface MachineDiagnosis extends Diagnosis {
  readonly specification?: Specification | undefined;
  /** If its only errors are in its own types, the machine need not be read again for its names. */
  readonly reader?: Reader | undefined;
}

/** The diagnostics are those of `typecheck`. If all the errors are in other files, one more says so in this one. */
export async function diagnoseMachine(
  source: Source,
  options: TypecheckOptions,
): Promise<MachineDiagnosis> {
  const loader = new Loader(options);
  const specification = specificationOf(await loader.load(source), loader);
  const { diagnostics, fixes } = loader.reporter;
  const diagnosis = { diagnostics, fixes, specification, reader: loader.main && readerIn(loader) };
  const errors = diagnostics.filter(({ severity }) => !severity);
  const [first] = errors;
  const [way] = [...loader.unusable, ...loader.definitionFiles].filter(
    ({ span }) => span.source.file === source.file,
  );
  if (!first?.file || !way || errors.some(({ file }) => file === source.file)) return diagnosis;
  const { message, file, line = 1, column = 1, length = 0 } = first;
  const pointer = {
    code: "error-elsewhere",
    message: `${baseName(file)} has an error, so this machine cannot be checked in full`,
    ...placeOf(way.span),
    notes: [{ message, file, line, column, length }],
  };
  return { ...diagnosis, diagnostics: [pointer, ...diagnostics] };
}

/** By itself it has only syntax. Its types are checked in each machine that uses it. */
export function diagnoseDefinitions(source: Source): Diagnosis {
  const reporter = new Reporter();
  parseDefinitionFile(new RecoveringCursor(source, reporter));
  return reporter;
}

/** A machine as far as it can be read. */
export interface Reader {
  /** There are none if it is past a limit on size. */
  readonly meanings: Meanings | undefined;
  /** Every file that it needs, and itself. */
  readonly files: readonly Source[];
  /** What is wrong with its names and types. Syntax errors are left out, and may be the cause of these. */
  readonly faults: readonly Diagnostic[];
}

export async function readerOf(source: Source, options: TypecheckOptions): Promise<Reader> {
  const loader = new Loader(options, { toleratesErrors: true });
  await loader.load(source).catch((error: unknown) => {
    if (!(error instanceof TypeTooLarge)) throw error;
  });
  return readerIn(loader);
}

function readerIn({ main, files, reporter }: Loader): Reader {
  return {
    meanings: main && new Meanings(main),
    files: [...files.values()].map((each) => each.source),
    faults: reporter.diagnostics,
  };
}

/** A machine's file has that machine as its reader. A definition file has those that use it. */
export function knowledgeOf(source: Source, readers: readonly Reader[]): Knowledge {
  const all = readers.flatMap(({ meanings }) => meanings ?? []);
  const [reader] = all;
  const leaves = leavesOf(syntaxTreeOf(source));
  const mentions = new Mentions(source, leaves, all);
  const files = readers[0]?.files ?? [];
  const embedded = reader ? embeddedIn(leaves, { source, mentions, reader, files }) : [];
  const isOwn = reader?.itself.span.source.file === source.file;
  const typeOf = ({ start, end }: Range) => {
    const node = reader?.nodes.find(
      ({ span }) => span.start === start && span.end === end && span.source.file === source.file,
    );
    return node && isFormula(node) ? shownType(node.type) : undefined;
  };
  return {
    mentions: [...mentions.all, ...embedded].sort((one, other) => one.start - other.start),
    ties: [...mentions.ties, ...(isOwn ? reader.ties : [])],
    outline: outlineOf(leaves, mentions.all),
    offersAt: (offset) => offersAt(offset, { source, leaves, mentions, reader }),
    explanationAt: (offset) => explanationAt(offset, leaves, typeOf),
  };
}
