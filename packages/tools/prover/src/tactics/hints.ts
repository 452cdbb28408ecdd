// The hints that an author writes in comments. They are read here, and by no other tool, so a
// machine with a wrong hint is still a machine.

import { InputError, type Diagnostic } from "@b-machines/kernel";
import {
  Abandoned,
  Cursor,
  didYouMean,
  highlight,
  isWithin,
  outermost,
  parseFormula,
  placeOf,
  textOf,
  withUses,
  type Declaration,
  type Formula,
  type QueryOptions,
  type Span,
} from "@b-machines/language";
import { readFormula, type System } from "@b-machines/system";

const KINDS = ["cases", "instance", "induction"] as const;
/** A comment, of either kind. The groups are the space before its `@`, the word after it, and the rest. */
const COMMENT = /\/\*(?:(\s*)@(\w+))?([^]*?)\*\/|\/\/(?:([ \t]*)@(\w+))?(.*)/g;
const MAX_PARTS = 32;

/** One of a hint's formulas. In an instance, it is the value of a name. */
export interface Part {
  readonly name: string;
  readonly text: string;
}

export class Hint {
  readonly kind: (typeof KINDS)[number];
  readonly span: Span;
  readonly parts: readonly Part[];
  /** Whether it has fitted some obligation, and otherwise the last reason why it did not. */
  use: { readonly isUsed: boolean; readonly obstacle?: string | undefined } = { isUsed: false };
  readonly #system: System;

  constructor(system: System, kind: Hint["kind"], span: Span, parts: readonly Part[]) {
    this.#system = system;
    this.kind = kind;
    this.span = span;
    this.parts = parts;
  }

  /** A part's formula, over the machine's names and those of one obligation, if it is well typed there. */
  read(
    { text }: Part,
    names: readonly Declaration[],
    expected?: QueryOptions["expected"],
  ): Formula | undefined {
    const locals = names.map((declaration) => ({ name: declaration.name, declaration }));
    try {
      return readFormula(this.#system, { file: "", text: `(${text})` }, { locals, expected });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.use = { ...this.use, obstacle: error.diagnostics[0]?.message };
      return undefined;
    }
  }

  noteUse(): void {
    this.use = { isUsed: true };
  }
}

/** What a hint that fits nothing was looking for. */
const NEEDS: Record<Hint["kind"], string> = {
  cases: "no obligation comes from the clause or the operation that follows it",
  instance: "no hypothesis binds these names with !, and no goal binds them with #",
  induction: "no goal binds one of its names with !",
};

/** The hints in a System's main machine. Each belongs to the clause or operation that it stands in, or else to the next. */
export class Hints {
  readonly #owned: { readonly hint: Hint; readonly owner: Span | undefined }[] = [];
  readonly #problems: Diagnostic[] = [];

  constructor(system: System) {
    const { source } = system.main.span;
    if (!source.text.includes("@")) return;
    const owners = ownersIn(system).sort((a, b) => a.end - b.end);
    let at = 0;
    for (const { kind, text } of highlight(source.text)) {
      for (const match of kind === "comment" ? text.matchAll(COMMENT) : []) {
        const span = { source, start: at + match.index, end: at + match.index + match[0].length };
        const hint = this.#hintIn(system, match, span);
        if (hint) this.#owned.push({ hint, owner: owners.find(({ end }) => end > span.start) });
      }
      at += text.length;
    }
  }

  /** The hints for an obligation that comes from these places. */
  about(...places: Span[]): Hint[] {
    const spans = places.flatMap(withUses);
    return this.#owned
      .filter(({ owner }) => owner && spans.some((each) => isWithin(each, owner)))
      .map(({ hint }) => hint);
  }

  /** To be asked once each hint has been tried on its obligations. */
  warnings(): Diagnostic[] {
    const unused = this.#owned.flatMap(({ hint: { use, kind, span } }) =>
      use.isUsed ? [] : warning(span, `this hint is not used: ${use.obstacle ?? NEEDS[kind]}`),
    );
    return [...this.#problems, ...unused];
  }

  #hintIn(system: System, match: RegExpExecArray, span: Span): Hint | undefined {
    const [word = "", text = ""] = [match[2] ?? match[5], match[3] ?? match[6]];
    const kind = KINDS.find((each) => each === word);
    const refuse = (message: string) => this.#problems.push(warning(span, message));
    if (!kind) {
      const meant = didYouMean(word, KINDS);
      if (word && meant) refuse(`there is no hint @${word}.${meant}`);
      return undefined;
    }
    if (match[1] === "") refuse(`ProB refuses this comment. Put a space before @${kind}`);
    try {
      return new Hint(system, kind, span, partsIn(kind, text));
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      refuse(`this hint is not used: ${error.message}`);
      return undefined;
    }
  }
}

function partsIn(kind: Hint["kind"], text: string): Part[] {
  const cursor = new Cursor({ file: "", text });
  const parts = cursor.list(() => {
    const name = kind === "instance" ? cursor.name("a name that a quantifier binds").name : "";
    if (kind === "instance") cursor.expect("=");
    const first = cursor.peek();
    parseFormula(cursor);
    return { name, text: textOf(cursor.since(first)) };
  });
  if (!cursor.at("end")) cursor.expected("a comma or the end of the hint");
  const most = kind === "induction" ? 1 : MAX_PARTS;
  if (parts.length > most) cursor.fail("too-large", `@${kind} takes at most ${most}`);
  return parts;
}

function ownersIn({ main, clauses, initialisations, operations }: System): Span[] {
  const extents = [...operations.values()].map(({ extent: [from, to] }) => ({
    ...outermost(from),
    end: outermost(to).end,
  }));
  return [
    ...clauses.flatMap(({ predicate }) => withUses(predicate.span)),
    ...initialisations.map(({ clauseSpan }) => clauseSpan),
    ...extents,
  ].filter(({ source }) => source.file === main.span.source.file);
}

const warning = (span: Span, message: string): Diagnostic => ({
  code: "hint",
  severity: "warning",
  message,
  ...placeOf(span),
});
