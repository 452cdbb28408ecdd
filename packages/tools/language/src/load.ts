// Reads a machine with everything that it names, and checks each once, from the bottom up.

import { checkAtelierB } from "./atelier-b/rules.ts";
import { Expander } from "./expansion.ts";
import { replacing, type Hint } from "./fixes.ts";
import { definitionsOfLibrary, isCopyOfMachine, withLibraries } from "./library/files.ts";
import { MAX_FILES } from "./limits.ts";
import { Reporter } from "./reporter.ts";
import {
  baseName,
  fileOf,
  isComponentFile,
  stemOf,
  textOf,
  type Source,
  type Span,
} from "./source.ts";
import { correction } from "./suggestion.ts";
import { parseDefinitionFile, parseMachine } from "./syntax/machine.ts";
import { RecoveringCursor } from "./syntax/recovery.ts";
import { COMPONENTS } from "./syntax/vocabulary.ts";
import type { Definition, Definitions, Literal, MachineTree, Reference } from "./syntax/tree.ts";
import { whyUnlinkable } from "./typing/links.ts";
import { checkMachine, type CheckedMachine } from "./typing/machine.ts";
import { warnOfSequence } from "./typing/sequences.ts";

/** How a specification is read. */
export interface TypecheckOptions {
  /** Finds a file that another names, such as `Grid.mch`. By default there is none. */
  readonly find?: (name: string, from: Source) => Promise<Source | undefined>;
  /** The files that one could have meant, when `find` has none. */
  readonly beside?: (from: Source) => readonly string[];
  /** Adds the rules that Atelier B enforces and ProB does not. */
  readonly atelierB?: boolean | undefined;
}

/** A file that a specification needs, and the name that a flat folder would give it. */
export interface NeededFile {
  readonly name: string;
  readonly source: Source;
}

/** How a machine was looked for. */
interface Search {
  /** What its `@file` comment found, and the path there. */
  readonly placed?: Source | undefined;
  readonly path?: string | undefined;
  /** The other names that were tried, in words. */
  readonly others?: string;
  readonly reference?: Reference;
}

export class Loader {
  readonly reporter = new Reporter();
  /** Each comes after those that it names. */
  readonly machines: CheckedMachine[] = [];
  readonly files = new Map<string, NeededFile>();
  /** Each place that names a definition file. */
  readonly definitionFiles: Literal[] = [];
  /** Each machine that was found by its `@file` comment. */
  readonly placedMachines: Reference[] = [];
  /** Each machine that is named, and is missing or has an error. */
  readonly unusable: Reference[] = [];
  /** The main machine, once its types have been checked, with or without errors. */
  main: CheckedMachine | undefined;
  readonly options: TypecheckOptions;
  readonly #toleratesErrors: boolean;
  readonly #loaded = new Map<string, { source: Source; machine: CheckedMachine | undefined }>();
  readonly #path: string[] = [];
  readonly #typeNames = new Set<string>();

  /** An editor tolerates errors: it wants each machine as far as it can be read, and no diagnostics. */
  constructor(options: TypecheckOptions, { toleratesErrors = false } = {}) {
    this.#toleratesErrors = toleratesErrors;
    this.options = options;
  }

  /** Nothing if the machine, or one that it names, has an error that is not tolerated. */
  async load(source: Source, name = baseName(source.file)): Promise<CheckedMachine | undefined> {
    this.files.set(source.file, { name, source });
    this.#path.push(name);
    const machine = await this.#check(source);
    this.#path.pop();
    this.#loaded.set(name, { source, machine });
    if (machine) this.machines.push(machine);
    return machine;
  }

  async #check(source: Source): Promise<CheckedMachine | undefined> {
    const { reporter } = this;
    const errorsBefore = reporter.errors;
    const written = this.#parse(source, parseMachine);
    if (!written) return undefined;
    const [parsed, seen] = await this.#withoutLibraries(written, source);
    const stem = stemOf(source.file);
    if (`${stem}.mch` !== fileOf(parsed.name.name) && !this.options.atelierB) {
      const message = `the machine ${parsed.name.name} is in a file of another name, by which others must call it`;
      reporter.warning("file-name", parsed.name.span, message);
    }

    const definitions = await this.#definitions(parsed, source, new Set(), [source.file]);
    const expander = new Expander(withLibraries(parsed, [...definitions, ...seen]), reporter);
    const expand = (by: Expander) => reporter.attempt(() => by.machine(parsed));
    let tree = this.#stopsAfter(errorsBefore) ? undefined : expand(expander);
    // Without its definitions, the machine still has its declarations and most of their types.
    if (this.#toleratesErrors) tree ??= expand(new Expander([], reporter));
    const targets: [Reference, CheckedMachine][] = [];
    for (const reference of (tree ?? parsed).references) {
      const target = await this.#follow(reference, source);
      const misfit = target && whyUnlinkable(reference, target, targets);
      if (misfit) reporter.error("bad-link", reference.span, misfit);
      else if (target) targets.push([reference, target]);
      else this.unusable.push(reference);
    }
    if (!tree) return undefined;
    if (targets.length < tree.references.length && !this.#toleratesErrors) return undefined;

    const errorsBelow = reporter.errors;
    const machine = reporter.attempt(() =>
      checkMachine(tree, expander, targets, reporter, (set, isParameter) =>
        this.#typeName(stem, set, isParameter),
      ),
    );
    if (this.#path.length === 1) this.main = machine;
    if (!machine || this.#toleratesErrors) return machine;
    if (reporter.errors > errorsBelow) return undefined;
    if (this.options.atelierB) checkAtelierB(machine, reporter);
    else if (tree.kind === "MACHINE") warnOfSequence(machine, reporter);
    return machine;
  }

  /** A machine of ProB's library is no link. It gives its functions' names, as a file of definitions does. */
  async #withoutLibraries(tree: MachineTree, from: Source): Promise<[MachineTree, Definition[]]> {
    const [references, definitions]: [Reference[], Definition[]] = [[], []];
    for (const reference of tree.references) {
      const { machine, prefix, file, args, span } = reference;
      const isPlain = prefix === undefined && !file && args.length === 0;
      const library = isPlain ? await this.#library(fileOf(machine), span, from) : undefined;
      if (library) definitions.push(...library);
      else references.push(reference);
    }
    return [{ ...tree, references }, definitions];
  }

  /** Nothing if this is not one of ProB's libraries, or if there is a file of that name to read instead. */
  async #library(name: string, span: Span, from: Source): Promise<Definition[] | undefined> {
    const definitions = definitionsOfLibrary(baseName(name), span);
    if (!definitions) return undefined;
    const found = await this.options.find?.(name, from);
    if (found && !isCopyOfMachine(found, definitions)) return undefined;
    if (this.options.atelierB)
      this.reporter.error("atelier-syntax", span, `Atelier B has no ${name}, which is ProB's`);
    return definitions;
  }

  #parse<T>(source: Source, parse: (cursor: RecoveringCursor) => T): T | undefined {
    const errorsBefore = this.reporter.errors;
    // The parser stops once its reporter is full, and here errors in other files must not stop it.
    const reporter = this.#toleratesErrors ? new Reporter() : this.reporter;
    const parsed = parse(new RecoveringCursor(source, reporter));
    return this.#stopsAfter(errorsBefore) ? undefined : parsed;
  }

  #stopsAfter(errorsBefore: number): boolean {
    return !this.#toleratesErrors && this.reporter.errors > errorsBefore;
  }

  /**
   * A unique name for a set's type, since machines that cannot see each other may use one name. The
   * set parameter of a machine other than the main one is always qualified, leaving its name free.
   */
  #typeName(machine: string, set: string, isParameter: boolean): string {
    let name = isParameter && this.#path.length > 1 ? `${machine}.${set}` : set;
    while (this.#typeNames.has(name)) name = `${machine}.${name}`;
    this.#typeNames.add(name);
    return name;
  }

  async #follow(reference: Reference, from: Source): Promise<CheckedMachine | undefined> {
    const { machine, span, file } = reference;
    const name = await this.#fileFor(reference, from);
    if (this.#path.includes(name)) {
      this.#cycle("machines", span, this.#path, name);
      return undefined;
    }
    // If the files were copied into one folder, a `@file` path finds nothing, so the name is tried next.
    const placed = file && (await this.options.find?.(file.text, from));
    if (placed) this.placedMachines.push(reference);
    const others = reference.link === "REFINES" ? ` or "${fileOf(machine, "REFINEMENT")}"` : "";
    const source = await this.#find(name, span, from, {
      placed,
      path: file?.text,
      others,
      reference,
    });
    if (!source) return undefined;
    const known = this.#loaded.get(name);
    if (!known) return this.load(source, name);
    if (known.source.text === source.text) return known.machine;
    const message = `there are two different machines named ${machine}: ${known.source.file} and ${source.file}`;
    this.reporter.error("duplicate-name", span, message);
    return undefined;
  }

  /** What is refined may be a refinement. An implementation is found too, so that it can be refused by name. */
  async #fileFor({ link, machine }: Reference, from: Source): Promise<string> {
    for (const kind of link === "REFINES" ? COMPONENTS : [])
      if (await this.options.find?.(fileOf(machine, kind), from)) return fileOf(machine, kind);
    return fileOf(machine);
  }

  async #definitions(
    owner: Definitions,
    from: Source,
    read: Set<string>,
    path: string[],
  ): Promise<Definition[]> {
    let all = owner.definitions;
    for (const literal of owner.definitionFiles) {
      const library = await this.#library(literal.text, literal.span, from);
      if (library) all = all.concat(library);
      const source = library ? undefined : await this.#find(literal.text, literal.span, from);
      if (!source) continue;
      this.definitionFiles.push(literal);
      if (path.includes(source.file))
        this.#cycle("definition files", literal.span, path, source.file);
      else if (!read.has(source.file)) {
        read.add(source.file);
        this.files.set(source.file, { name: baseName(literal.text), source });
        const inner = this.#parse(source, parseDefinitionFile);
        if (inner)
          all = all.concat(await this.#definitions(inner, source, read, [...path, source.file]));
      }
    }
    return all;
  }

  async #find(
    name: string,
    span: Span,
    from: Source,
    { placed, path = name, others = "", reference }: Search = {},
  ): Promise<Source | undefined> {
    if (this.files.size >= MAX_FILES) {
      this.reporter.error("too-large", span, `a specification may have at most ${MAX_FILES} files`);
      return undefined;
    }
    const source = placed ?? (await this.options.find?.(name, from));
    if (source) return source;
    if (definitionsOfLibrary(name, span)) {
      const message = `ProB's ${name} is supported only by its plain name, with no prefix, arguments or path`;
      this.reporter.error("unsupported", span, message);
    } else if (/\/\*@\s*import-package\s/.test(from.text)) {
      const message = `ProB's packages are not supported, so ${name} is not found. Name its folder as a library, or its path with /*@file "..." */`;
      this.reporter.error("unsupported", span, message);
    } else {
      const message = `there is no file ${JSON.stringify(path)}${others} beside this one, or in a library that it can use`;
      const [words, ...fixes] = (reference && this.#meantBy(reference, from)) ?? [];
      this.reporter.error("missing-file", span, words ? `${message}. ${words}` : message, ...fixes);
    }
    return undefined;
  }

  #meantBy({ prefix, machine, span }: Reference, from: Source): Hint | undefined {
    if (prefix !== undefined && isComponentFile(`.${machine}`))
      return [`Name the machine, and leave out .${machine}`, replacing(span, prefix)];
    const own = { ...span, start: span.start + textOf(span).lastIndexOf(".") + 1 };
    const files = (this.options.beside?.(from) ?? []).filter((each) => isComponentFile(each));
    return correction(
      own,
      files.map(stemOf).filter((each) => ![machine, stemOf(from.file)].includes(each)),
    );
  }

  #cycle(what: string, span: Span, path: readonly string[], again: string): void {
    const names = [...path.slice(path.indexOf(again)), again].map((each) =>
      baseName(each).replace(/\.(mch|ref|imp)$/, ""),
    );
    this.reporter.error("cycle", span, `these ${what} need each other: ${names.join(" -> ")}`);
  }
}
