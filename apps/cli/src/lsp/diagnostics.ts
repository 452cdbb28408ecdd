// Publishes the diagnostics of the open documents, the errors of the files that they need or that need them, and the failures that tools have found.

import { setImmediate } from "node:timers/promises";
import type { Diagnostic, Note } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import { diagnosticsOfOutcome, languageOf } from "@b-machines/session";
import {
  DiagnosticSeverity,
  type Diagnostic as Published,
  type PublishDiagnosticsParams,
} from "vscode-languageserver/node";
import type { Context } from "./context.ts";
import { Dependents } from "./dependents.ts";
import { isUntitled } from "./documents.ts";

export class Publisher {
  readonly #context: Context;
  /** By open file: its own diagnostics and those of all that it needs, as of a version of its text. */
  readonly #found = new Map<string, { version: number; diagnostics: readonly Diagnostic[] }>();
  /** By address: what the editor was last sent. */
  readonly #sent = new Map<string, string>();
  /** The open files that are still to be checked, the most urgent first. */
  #waiting: string[] | undefined;
  readonly #dependents: Dependents;
  readonly #onSettled: (haveOthersChanged: boolean) => Promise<void>;

  constructor(context: Context, onSettled: (haveOthersChanged: boolean) => Promise<void>) {
    this.#context = context;
    this.#dependents = new Dependents(context);
    this.#onSettled = onSettled;
  }

  /** Checks every open file again, the `edited` one first. Those that no change has touched cost next to nothing. */
  refresh(edited?: string): void {
    const isIdle = this.#waiting === undefined;
    const { open } = this.#context.documents;
    this.#waiting = [...new Set([...(edited === undefined ? [] : [edited]), ...open.keys()])];
    this.#dependents.note(edited !== undefined && this.#found.has(edited) ? edited : undefined);
    if (isIdle) void this.#work(edited);
  }

  async #work(edited: string | undefined): Promise<void> {
    const { workspace, documents, connection } = this.#context;
    let haveOthersChanged = false;
    while (this.#waiting) {
      // Between two files the next keystroke can come in, and then goes first.
      await setImmediate();
      const file = this.#waiting.shift();
      try {
        if (file === undefined) {
          this.#waiting = undefined;
          await this.#publishAll();
          await this.#onSettled(haveOthersChanged);
          if (await this.#dependents.check()) await this.#publishAll();
          return;
        }
        const { version } = documents.open.get(file) ?? {};
        if (version === undefined) continue;
        const diagnostics = await workspace.diagnostics(file);
        haveOthersChanged ||= file !== edited && diagnostics !== this.#found.get(file)?.diagnostics;
        this.#found.set(file, { version, diagnostics });
        if (languageOf(file) !== "definitions") await this.#publish(file, await this.#all());
      } catch (error) {
        // One file that meets a bug must not end the work on the others.
        connection.console.error(
          `bm has a bug. Please report this:\n${(error as Error).stack ?? ""}`,
        );
        if (file === undefined) return;
      }
    }
  }

  async #all(): Promise<Diagnostic[]> {
    const { documents, verdicts } = this.#context;
    for (const file of this.#found.keys()) if (!documents.open.has(file)) this.#found.delete(file);
    const speaksForItself = (file: string) =>
      documents.open.has(file) && languageOf(file) !== "definitions";
    const typed = [...this.#found].flatMap(([reader, { diagnostics }]) =>
      diagnostics
        .map((each) => ({ file: reader, ...each }))
        .filter(({ file, code }) => code !== "file-name" || !isUntitled(file))
        .filter(
          ({ file, severity }) =>
            file === reader || (!speaksForItself(file) && (!severity || documents.open.has(file))),
        ),
    );
    return [
      ...typed,
      ...this.#dependents.errors.filter(({ file = "" }) => !documents.open.has(file)),
      ...(await verdicts.standing()).flatMap(({ task, outcome }) =>
        diagnosticsOfOutcome(task, outcome),
      ),
    ];
  }

  async #publishAll(): Promise<void> {
    const { documents } = this.#context;
    const all = await this.#all();
    const earlier = [...this.#sent.keys()];
    const files = new Set([...documents.open.keys(), ...all.flatMap(({ file }) => file ?? [])]);
    for (const file of files) await this.#publish(file, all);
    const current = new Set([...files].map((file) => documents.uriOf(file)));
    for (const uri of earlier.filter((each) => !current.has(each))) {
      this.#sent.delete(uri);
      this.#send({ uri, diagnostics: [] });
    }
  }

  async #publish(file: string, all: readonly Diagnostic[]): Promise<void> {
    const { documents } = this.#context;
    const [uri, version] = [documents.uriOf(file), documents.open.get(file)?.version];
    // A text that has changed since it was checked will have its turn again.
    if (uri === undefined || version !== this.#found.get(file)?.version) return;
    const own = new Map(
      all
        .filter((each) => each.file === file)
        .map((each) => [[each.line, each.column, each.message].join(), each]),
    );
    const diagnostics = await inProtocol([...own.values()], this.#context);
    const params = { uri, diagnostics, ...(version !== undefined && { version }) };
    if (this.#sent.get(uri) === JSON.stringify(params)) return;
    this.#sent.set(uri, JSON.stringify(params));
    this.#send(params);
  }

  /** It is not waited for, since a keystroke could come in meanwhile and outdate what is still to be sent. */
  #send(params: PublishDiagnosticsParams): void {
    this.#context.connection.sendDiagnostics(params).catch(() => undefined);
  }
}

export async function inProtocol(
  diagnostics: readonly Diagnostic[],
  context: Context,
): Promise<Published[]> {
  const sources = new Map<string, Source>();
  for (const { file = "" } of diagnostics.flatMap((each) => [each, ...(each.notes ?? [])]))
    if (!sources.has(file))
      sources.set(file, await context.sourceOf(file).catch(() => ({ file, text: "" })));
  const rangeOf = ({ file = "", ...place }: Note) =>
    context.rangeIn(sources.get(file) ?? { file, text: "" }, place);
  return diagnostics.map((diagnostic) => {
    const { code, message, severity, notes = [] } = diagnostic;
    const relatedInformation = notes.flatMap((note) => {
      const uri = context.documents.uriOf(note.file ?? "");
      return uri === undefined
        ? []
        : { message: note.message, location: { uri, range: rangeOf(note) } };
    });
    return {
      range: rangeOf(diagnostic),
      severity: severity ? DiagnosticSeverity.Warning : DiagnosticSeverity.Error,
      code,
      source: "bm",
      message,
      ...(relatedInformation.length > 0 && { relatedInformation }),
    };
  });
}
