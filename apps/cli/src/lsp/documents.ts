// From the protocol's addresses and positions to files and offsets, and back.

import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Source, Span } from "@b-machines/language";
import { TextDocument } from "vscode-languageserver-textdocument";
import { TextDocuments, type Location, type Range } from "vscode-languageserver/node";
import { nameOf, realPathOf } from "./disk.ts";

/** Where the documents that were never saved are taken to be. */
const UNSAVED = resolve(sep, "untitled");

export const isUntitled = (file: string): boolean => file.startsWith(UNSAVED + sep);

export class Documents {
  readonly synced = new TextDocuments(TextDocument);
  /** By file. */
  readonly open = new Map<string, TextDocument>();
  /** The editor's own paths of the folders that it has open. */
  folders: readonly string[] = [];
  /** How many times a document has been opened, changed or closed. */
  changes = 0;
  readonly #indexed = new WeakMap<Source, TextDocument>();

  /** To be called whenever a document is opened, changed or closed. */
  note(document: TextDocument, isOpen: boolean): string {
    const file = this.fileOf(document.uri, document.languageId);
    this.changes++;
    if (isOpen) this.open.set(file, document);
    else if (this.open.get(file)?.uri === document.uri) this.open.delete(file);
    return file;
  }

  fileOf(uri: string, languageId = ""): string {
    for (const [file, document] of this.open) if (document.uri === uri) return file;
    if (uri.startsWith("file:")) return nameOf(fileURLToPath(uri));
    const ending = /(hoare|scenario)$/.exec(languageId)?.[0] ?? "mch";
    return join(UNSAVED, `${encodeURIComponent(uri)}.${ending}`);
  }

  /** A built-in machine has none. */
  uriOf(file: string): string | undefined {
    const document = this.open.get(file);
    if (document || !isAbsolute(file)) return document?.uri;
    const folder = this.folders.find((each) => file.startsWith(realPathOf(each) + sep));
    return pathToFileURL(folder ? join(folder, relative(realPathOf(folder), file)) : file).href;
  }

  rangeOf({ source, start, end }: Span): Range {
    const document = this.indexOf(source);
    return { start: document.positionAt(start), end: document.positionAt(end) };
  }

  locationOf(span: Span): Location[] {
    const uri = this.uriOf(span.source.file);
    return uri === undefined ? [] : [{ uri, range: this.rangeOf(span) }];
  }

  indexOf(source: Source): TextDocument {
    const document = this.#indexed.get(source) ?? TextDocument.create("", "", 0, source.text);
    this.#indexed.set(source, document);
    return document;
  }
}
