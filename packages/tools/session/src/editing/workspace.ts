// All that an editor asks about a file, answered as plain data by offsets in its text. It knows no protocol and no page.

import { InputError, type Diagnostic } from "@b-machines/kernel";
import {
  baseName,
  commentOn,
  identityOf,
  isComponentFile,
  itemAt,
  lineStartsOf,
  locate,
  notesOn,
  isExternal,
  quickFixOf,
  stemOf,
  type Explanation,
  type Offer,
  type Offers,
  type OutlineItem,
  type QuickFix,
  type Range,
  type Span,
  type Specification,
} from "@b-machines/language";
import { Basis } from "./basis.ts";
import { coloursOf, type Colour } from "./colours.ts";
import { languageOf, sourceIn, type Files } from "./files.ts";
import { lensesOf, type Lens } from "./lenses.ts";
import { machineOf, Readings, type Rules } from "./readings.ts";
import { isDeclaredAt, referencesIn, referencesTo, tiedTo, type Reference } from "./references.ts";
import { rename, requireRenamable } from "./rename.ts";
import type { Renaming } from "./rereading.ts";

export interface Hover extends Explanation {
  /** For a name: words such as "constant, declared at", and the place that ends them. */
  readonly origin?: { readonly lead: string; readonly place: string; readonly span: Span };
}

export interface OfferedFix extends QuickFix {
  readonly diagnostic: Diagnostic;
}

/** Every method works on a file that has errors. One may throw an `InputError`, such as for a file that cannot be read. */
export class Workspace {
  readonly #files: Files;
  readonly #readings: Readings;

  constructor(files: Files, rules: Rules = {}) {
    this.#files = files;
    this.#readings = new Readings(files, rules);
  }

  /** Those of a file and of all that it needs. */
  async diagnostics(file: string): Promise<readonly Diagnostic[]> {
    return (await this.#readings.diagnosis.of(file)).diagnostics;
  }

  /** Of a machine that has no error. */
  async specification(file: string): Promise<Specification | undefined> {
    return (await this.#readings.diagnosis.of(file)).specification;
  }

  /**
   * For the diagnostics that touch a range of a file. A definition file's come from the machines that use it, and
   * `readers` names the files whose diagnostics are being shown.
   */
  async fixes(file: string, range: Range, readers: readonly string[] = []): Promise<OfferedFix[]> {
    const source = await sourceIn(this.#files, file);
    if (!source) return [];
    const lineStarts = lineStartsOf(source.text);
    const offered = new Map<string, OfferedFix>();
    for (const reader of languageOf(file) === "definitions" ? [file, ...readers] : [file])
      for (const [diagnostic, fixes] of (await this.#readings.diagnosis.of(reader)).fixes) {
        const { line = 1, column = 1, length = 0 } = diagnostic;
        const start = (lineStarts[line - 1] ?? 0) + column - 1;
        if (diagnostic.file !== file || start > range.end || start + length < range.start) continue;
        for (const fix of fixes.flatMap((each) => quickFixOf(each, source, start) ?? []))
          offered.set(`${start} ${fix.title}`, { ...fix, diagnostic });
      }
    return [...offered.values()];
  }

  /** Those that need a file, however far below them it is. */
  async usersOf(file: string): Promise<string[]> {
    return (await this.#readings.usersOf([file], file)).filter((each) => each !== file);
  }

  async hover(file: string, offset: number): Promise<Hover | undefined> {
    const known = await this.#readings.knowledge.of(file);
    const mention = itemAt(known.mentions, offset);
    const explanation = mention && offset < mention.end ? undefined : known.explanationAt(offset);
    if (!mention || (explanation && offset < explanation.end)) return explanation;
    const { start, end, meaning } = mention;
    const { name, kind, signature, span } = meaning;
    if (kind === "library function")
      return {
        start,
        end,
        code: signature,
        words: isExternal(name) ? notesOn(name) : ["This function of ProB's is not supported."],
      };
    const words = commentOn(meaning)?.split(/\n{2,}/) ?? [];
    const lead =
      kind === "file"
        ? "the file"
        : `${kind}, ${kind === "field" ? "first written" : "declared"} at`;
    const place = `${baseName(span.source.file)}:${locate(span).line}`;
    return { start, end, code: signature, words, origin: { lead, place, span } };
  }

  async completions(file: string, offset: number): Promise<Offers | undefined> {
    const found = (await this.#readings.knowledge.of(file)).offersAt(offset);
    if (!found?.wantsMachine) return found;
    const isScenario = languageOf(file) === "scenario";
    const nameOf = isScenario ? baseName : stemOf;
    const machines = this.#files
      .beside(file)
      .filter(
        (each) => isComponentFile(each) && each !== file && (isScenario || !each.endsWith(".imp")),
      )
      .map((each): Offer => ({ name: nameOf(each), kind: "machine", detail: baseName(each) }));
    return { start: found.start, offers: machines };
  }

  /** From a declaration in a refinement, it leads on to that of the abstraction. */
  async definition(file: string, offset: number): Promise<Span | undefined> {
    const mention = await this.#mentionAt(file, offset);
    if (!mention) return undefined;
    const { meaning, start } = mention;
    return (isDeclaredAt(meaning, file, start) && meaning.refines ? meaning.refines : meaning).span;
  }

  /** In every file, with its declarations at every level of refinement. */
  async references(file: string, offset: number): Promise<readonly Reference[]> {
    const mention = await this.#mentionAt(file, offset);
    return mention ? (await referencesTo(mention.meaning, file, this.#readings)).references : [];
  }

  /** The references in this file alone, which are quick to find. */
  async occurrences(file: string, offset: number): Promise<Reference[]> {
    const known = await this.#readings.knowledge.of(file);
    const { meaning } = itemAt(known.mentions, offset) ?? {};
    return meaning
      ? referencesIn(known, tiedTo(new Map([[identityOf(meaning), meaning]]), [known]))
      : [];
  }

  /** The name that `rename` would change. Throws an `InputError` if there is none that it could. */
  async renamable(file: string, offset: number): Promise<Range> {
    const { start, end } = await this.#toRename(file, offset);
    return { start, end };
  }

  /** Throws an `InputError` if the name is not one, or would clash with another. */
  async rename(file: string, offset: number, name: string): Promise<Renaming> {
    const { meaning } = await this.#toRename(file, offset);
    return rename(meaning, name.trim(), file, this.#readings);
  }

  async outline(file: string): Promise<readonly OutlineItem[]> {
    return (await this.#readings.knowledge.of(file)).outline;
  }

  async colours(file: string): Promise<Colour[]> {
    const { source, mentions } = await this.#readings.knowledge.of(file);
    return coloursOf(source, mentions);
  }

  async lenses(file: string): Promise<Lens[]> {
    const source = await sourceIn(this.#files, file);
    return source ? lensesOf(source) : [];
  }

  /** All that a verdict on a file rests on. There is none for scenarios on code, which may read anything. */
  async basisOf(file: string): Promise<{ basis: Basis; isComplete: boolean }> {
    const basis = new Basis(this.#files);
    await this.#readings.diagnosis.of(file, basis);
    const source = languageOf(file) === "scenario" ? await sourceIn(basis, file) : undefined;
    const machine = source && machineOf(source, basis);
    return { basis, isComplete: machine === undefined || !/\.[cm]?[jt]s$/.test(machine) };
  }

  async #mentionAt(file: string, offset: number) {
    return itemAt((await this.#readings.knowledge.of(file)).mentions, offset);
  }

  async #toRename(file: string, offset: number) {
    const mention = await this.#mentionAt(file, offset);
    if (!mention)
      throw new InputError({ code: "bad-rename", message: "there is no declared name here" });
    requireRenamable(mention.meaning, this.#files);
    return mention;
  }
}
