import { excerpt, type Diagnostic, type Note } from "@b-machines/kernel";
import type { Fix } from "./fixes.ts";
import { MAX_DIAGNOSTICS } from "./limits.ts";
import { locate, textOf, type Span } from "./source.ts";

/** A second place that explains a diagnostic, or a change that mends it. */
export type Remark = readonly [span: Span, message: string] | Fix;

/** An error that ends the work on the current clause, operation or file. */
export class Abandoned extends Error {
  readonly code: string;
  readonly span: Span;
  readonly remarks: readonly Remark[];

  constructor(code: string, span: Span, message: string, ...remarks: Remark[]) {
    super(message);
    this.code = code;
    this.span = span;
    this.remarks = remarks;
  }
}

const CONTEXT = 60;
const MAX_USES_SHOWN = 3;

/** Collects diagnostics. */
export class Reporter {
  errors = 0;
  /** They are for editors, and so are no part of a diagnostic. */
  readonly fixes = new Map<Diagnostic, readonly Fix[]>();
  #warnings = 0;
  readonly #diagnostics = new Map<string, Diagnostic>();

  /** Once this is true, further errors are only counted, so a costly hint is not worth finding. */
  get isFull(): boolean {
    return this.errors >= MAX_DIAGNOSTICS;
  }

  error(code: string, span: Span, message: string, ...remarks: Remark[]): void {
    if (!this.isFull) this.#add({ code, message }, span, remarks);
    this.errors++;
  }

  report({ code, span, message, remarks }: Abandoned): void {
    this.error(code, span, message, ...remarks);
  }

  warning(code: string, span: Span, message: string, ...remarks: Remark[]): void {
    if (this.#warnings++ >= MAX_DIAGNOSTICS) return;
    this.#add({ code, message, severity: "warning" }, span, remarks);
  }

  /** Runs one unit of work, and reports the error that abandons it, if one does. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      this.report(error);
      return undefined;
    }
  }

  /** By file, in the order in which the files were first mentioned, and then by place. */
  get diagnostics(): Diagnostic[] {
    const all = [...this.#diagnostics.values()];
    const files = all.map(({ file }) => file);
    all.sort(
      (one, other) =>
        files.indexOf(one.file) - files.indexOf(other.file) ||
        (one.line ?? 0) - (other.line ?? 0) ||
        (one.column ?? 0) - (other.column ?? 0),
    );
    if (this.errors <= MAX_DIAGNOSTICS) return all;
    const message = `only the first ${MAX_DIAGNOSTICS} errors are shown`;
    return [...all, { code: "too-many-errors", message }];
  }

  #add(diagnostic: Diagnostic, span: Span, remarks: readonly Remark[]): void {
    const uses: [Span, string][] = [];
    for (let use = span.via; use; use = use.via) uses.push([use, "the definition is used here"]);
    const places = remarks.filter((each) => "length" in each);
    const notes = [...uses.slice(-MAX_USES_SHOWN), ...places].map(([where, message]): Note => ({
      message,
      ...placeOf(where),
    }));
    // An error in a definition is reported once, however often the definition is used.
    const key = [diagnostic.message, span.source.file, span.start].join();
    if (this.#diagnostics.has(key)) return;
    const placed = { ...diagnostic, ...placeOf(span), ...(notes[0] && { notes }) };
    this.#diagnostics.set(key, placed);
    this.fixes.set(
      placed,
      remarks.filter((each) => "text" in each),
    );
  }
}

export function placeOf(span: Span): Omit<Note, "message"> {
  const { line, column, text } = locate(span);
  const at = column - 1;
  const stop = Math.min(at + span.end - span.start, at + CONTEXT);
  const visible = (part: string) => part.replace(/\t/g, "    ").replace(/[\p{Cc}\p{Cf}]/gu, "?");
  const before =
    (at > 2 * CONTEXT ? "..." : "") + visible(text.slice(Math.max(0, at - 2 * CONTEXT), at));
  const marked = visible(text.slice(at, stop));
  const after =
    visible(text.slice(stop, stop + CONTEXT)) + (text.length > stop + CONTEXT ? "..." : "");
  const caret = " ".repeat(before.length) + "^".repeat(Math.max(1, marked.length));
  return {
    file: span.source.file,
    line,
    column,
    length: span.end - span.start,
    snippet: [before + marked + after, caret],
  };
}

/** A span's text, fit for a message. */
export function quoted(span: Span): string {
  const text = textOf(span).slice(0, 200).replace(/\s+/g, " ");
  return excerpt(text.length > 40 ? `${text.slice(0, 37)}...` : text);
}
