// `bm lsp`, in VS Code's own runtime.

import { window } from "vscode";
import { LanguageClient, TransportKind, type Middleware } from "vscode-languageclient/node";
import { serverFlags } from "./settings.ts";
import { requireTrust } from "./trust.ts";

const TITLE = "B Machines";

/** Other schemes hold old versions of a file, whose errors are of no use. */
const DOCUMENTS = ["b", "b-hoare", "b-scenario"].flatMap((language) =>
  ["file", "untitled"].map((scheme) => ({ language, scheme })),
);

const MIDDLEWARE: Middleware = {
  // A lens names its document. The palette and a key name none, and mean the current one.
  executeCommand: (command, given: unknown[], next): unknown => {
    if (command !== "bm.cancel" && !requireTrust()) return undefined;
    const current = window.activeTextEditor?.document.uri.toString();
    return next(command, given.length > 0 ? given : [current]);
  },
  // VS Code pads a hint by less than a space, so a verdict would touch its clause.
  provideInlayHints: async (document, range, token, next) => {
    const hints = await next(document, range, token);
    for (const hint of hints ?? [])
      if (typeof hint.label === "string") hint.label = ` ${hint.label}`;
    return hints;
  },
};

export class Server {
  readonly #bm: string;
  readonly #log = window.createOutputChannel(TITLE, { log: true });
  #client: LanguageClient | undefined;
  #latest = Promise.resolve();

  constructor(bm: string) {
    this.#bm = bm;
  }

  restart(): Promise<void> {
    void this.stop();
    return this.#inTurn(() => {
      const args = ["lsp", ...serverFlags(this.#bm)];
      this.#client = new LanguageClient(
        "bm",
        TITLE,
        { module: this.#bm, args, transport: TransportKind.stdio },
        { documentSelector: DOCUMENTS, middleware: MIDDLEWARE, outputChannel: this.#log },
      );
      return this.#client.start();
    });
  }

  stop(): Promise<void> {
    return this.#inTurn(async () => this.#client?.dispose());
  }

  /** Settings can change faster than a server starts, so each step waits for the one before. */
  #inTurn(step: () => Promise<void>): Promise<void> {
    this.#latest = this.#latest
      .then(step)
      .catch((error: unknown) => this.#log.error(String(error)));
    return this.#latest;
  }
}
