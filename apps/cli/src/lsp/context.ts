import { InputError, type Note } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import { Verdicts, Workspace } from "@b-machines/session";
import {
  LSPErrorCodes,
  Range,
  ResponseError,
  type ClientCapabilities,
  type Connection,
  type Position,
  type TextDocumentIdentifier,
} from "vscode-languageserver/node";
import type { LanguageOptions } from "../options.ts";
import { Disk } from "./disk.ts";
import { Documents } from "./documents.ts";

interface Question {
  readonly textDocument: TextDocumentIdentifier;
  readonly position?: Position;
}

type Answering<Params, T> = (source: Source, offset: number, params: Params) => Promise<T>;

/** What the parts of the server share. */
export class Context {
  readonly connection: Connection;
  readonly options: LanguageOptions;
  readonly documents = new Documents();
  readonly disk: Disk;
  readonly workspace: Workspace;
  readonly verdicts = new Verdicts();
  client: ClientCapabilities = {};

  constructor(connection: Connection, options: LanguageOptions) {
    this.connection = connection;
    this.options = options;
    this.disk = new Disk(this.documents.open, options.lib ?? []);
    this.workspace = new Workspace(this.disk, { atelierB: options.atelierB });
  }

  /** A file that is not there is empty. */
  async sourceOf(file: string): Promise<Source> {
    return { file, text: (await this.disk.read(file)) ?? "" };
  }

  /** Makes a handler of a request about a document. The user is told why a request is refused. */
  about<Params extends Question, T>(answer: Answering<Params, T>): (params: Params) => Promise<T> {
    return async (params) => {
      try {
        const source = await this.sourceOf(this.documents.fileOf(params.textDocument.uri));
        const offset = params.position
          ? this.documents.indexOf(source).offsetAt(params.position)
          : 0;
        return await answer(source, offset, params);
      } catch (error) {
        if (error instanceof InputError)
          throw new ResponseError(LSPErrorCodes.RequestFailed, error.message);
        throw error;
      }
    };
  }

  /** The same for an answer that changes files. That would damage a text that has been edited meanwhile. */
  changing<Params extends Question, T>(
    answer: Answering<Params, T>,
  ): (params: Params) => Promise<T> {
    return (params) => {
      const { changes } = this.documents;
      return this.about(answer)(params).finally(() => {
        if (changes !== this.documents.changes)
          throw new ResponseError(LSPErrorCodes.ContentModified, "the text has changed meanwhile");
      });
    };
  }

  /** A place with no column is its whole line. */
  rangeIn(source: Source, { line = 1, column, length = 0 }: Omit<Note, "message">): Range {
    const document = this.documents.indexOf(source);
    const start = document.offsetAt({ line: line - 1, character: (column ?? 1) - 1 });
    const end =
      column === undefined
        ? document.offsetAt({ line: line - 1, character: Infinity })
        : start + length;
    return Range.create(document.positionAt(start), document.positionAt(end));
  }
}
