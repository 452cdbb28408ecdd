// The lenses, the commands that they run, and the verdicts that those leave beside the text.

import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { keyOfTask, outcomeWithout, type Mark, type Outcome, type Task } from "@b-machines/session";
import {
  ErrorCodes,
  ExecuteCommandRequest,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  type CancellationToken,
  type CodeLens,
  type ExecuteCommandParams,
  type InlayHint,
} from "vscode-languageserver/node";
import type { Context } from "./context.ts";
import { runApart } from "./running.ts";

const TOOLS = { check: "Checking", prove: "Proving", test: "Running" } as const;
const SIGNS = { holds: "✓", fails: "✗", invalid: "✗", undecided: "?" } as const;
const MESSAGES = {
  holds: MessageType.Info,
  fails: MessageType.Error,
  invalid: MessageType.Error,
  undecided: MessageType.Warning,
} as const;

/** Each takes a document's address. `bm.test` may also take the line of a scenario, from 1, and `bm.cancel` the key of a task. */
export const COMMANDS = [...Object.keys(TOOLS), "cancel"].map((each) => `bm.${each}`);

interface Run {
  readonly task: Task;
  readonly stop: AbortController;
  readonly ending: Promise<Outcome>;
}

export class Lenses {
  readonly #context: Context;
  readonly #running = new Map<string, Run>();
  /** By file: the hints that the editor was last given. */
  readonly #hinted = new Map<string, readonly InlayHint[]>();
  readonly #onVerdict: () => void;
  #shown: readonly unknown[] = [];

  constructor(context: Context, onVerdict: () => void) {
    this.#context = context;
    this.#onVerdict = onVerdict;
    const { connection } = context;
    connection.onCodeLens(
      context.about(({ file }, _, { textDocument }) => this.#lensesOf(file, textDocument.uri)),
    );
    connection.languages.inlayHint.on(
      context.about(async ({ file }, _, { range }) => {
        const hints = await this.#hintsIn(file);
        this.#repeatIfNew(file, hints);
        return hints.filter(
          ({ position: { line } }) => range.start.line <= line && line <= range.end.line,
        );
      }),
    );
    connection.onRequest(ExecuteCommandRequest.type, (params, token) =>
      this.#execute(params, token),
    );
  }

  /** Stops one task, or those of a file, or all. */
  cancel(file?: string, key?: unknown): void {
    for (const [own, { task, stop }] of this.#running)
      if (task.file === (file ?? task.file) && own === (key ?? own)) stop.abort();
  }

  /** Has the editor ask again, if a task has begun or ended, or a verdict has fallen. */
  async refresh(): Promise<void> {
    const shown = [...this.#running.values(), ...(await this.#context.verdicts.standing())];
    if (shown.length === this.#shown.length && shown.every((each, at) => each === this.#shown[at]))
      return;
    this.#shown = shown;
    this.#sendRefresh("codeLens");
    this.#sendRefresh("inlayHint");
  }

  #sendRefresh(feature: "codeLens" | "inlayHint"): void {
    const { connection, client } = this.#context;
    if (client.workspace?.[feature]?.refreshSupport)
      connection.sendRequest(`workspace/${feature}/refresh`).catch(() => undefined);
  }

  /** Neovim draws hints once for each refresh, often before the new ones have come. So another follows them. */
  #repeatIfNew(file: string, hints: readonly InlayHint[]): void {
    if (isDeepStrictEqual(hints, this.#hinted.get(file) ?? [])) return;
    this.#hinted.set(file, hints);
    setImmediate(() => this.#sendRefresh("inlayHint"));
  }

  async #lensesOf(file: string, uri: string): Promise<CodeLens[]> {
    const { workspace, verdicts } = this.#context;
    const outcomes = new Map(
      (await verdicts.standing()).map(({ task, outcome }) => [keyOfTask(task), outcome]),
    );
    return (await workspace.lenses(file)).map((lens) => {
      const { tool, title, line, scenario } = lens;
      const outcome = outcomes.get(keyOfTask(lens));
      const command = this.#running.has(keyOfTask(lens))
        ? {
            title: `${TOOLS[tool]}... Cancel`,
            command: "bm.cancel",
            arguments: [uri, keyOfTask(lens)],
          }
        : {
            title: outcome ? `${title}: ${SIGNS[outcome.verdict]} ${outcome.label}` : title,
            command: `bm.${tool}`,
            arguments: scenario === undefined ? [uri] : [uri, scenario],
          };
      const start = { line: line - 1, character: 0 };
      return { range: { start, end: start }, command };
    });
  }

  async #hintsIn(file: string): Promise<InlayHint[]> {
    const context = this.#context;
    const source = await context.sourceOf(file);
    const marks = (await context.verdicts.standing()).flatMap(({ outcome }) => outcome.marks);
    const keyOf = ({ line, label }: Mark) => `${line ?? 1} ${label}`;
    const distinct = new Map(
      marks.filter((each) => each.file === file).map((each) => [keyOf(each), each]),
    );
    return [...distinct.values()].map(({ line = 1, verdict, label, details }) => ({
      position: context.rangeIn(source, { line }).end,
      label: `${SIGNS[verdict]} ${label}`,
      tooltip: details.join("\n"),
      paddingLeft: true,
    }));
  }

  async #execute(params: ExecuteCommandParams, token: CancellationToken) {
    const [uri, part] = (params.arguments ?? []) as unknown[];
    const file = typeof uri === "string" ? this.#context.documents.fileOf(uri) : undefined;
    if (params.command === "bm.cancel") {
      this.cancel(file, part);
      return null;
    }
    const lenses = file === undefined ? [] : await this.#context.workspace.lenses(file);
    const task = lenses.find(
      (each) => `bm.${each.tool}` === params.command && each.scenario === part,
    );
    if (!task)
      return new ResponseError(
        ErrorCodes.InvalidParams,
        `${params.command} has nothing to run there`,
      );

    const key = keyOfTask(task);
    const stop = new AbortController();
    // A second click joins the run of the first.
    const run = this.#running.get(key) ?? {
      task,
      stop,
      ending: this.#run(task, stop, params).finally(() => this.#ended(key)),
    };
    this.#running.set(key, run);
    token.onCancellationRequested(() => run.stop.abort());
    await this.refresh();
    const { verdict, summary } = await run.ending;
    return { verdict, summary };
  }

  #ended(key: string): void {
    this.#running.delete(key);
    this.#onVerdict();
  }

  async #run(
    task: Task,
    stop: AbortController,
    { workDoneToken }: ExecuteCommandParams,
  ): Promise<Outcome> {
    const { connection, workspace, verdicts, options } = this.#context;
    const { basis, isComplete } = await workspace.basisOf(task.file);
    const created =
      workDoneToken === undefined ? await connection.window.createWorkDoneProgress() : undefined;
    const progress = created ?? connection.window.attachWorkDoneProgress(workDoneToken);
    created?.token.onCancellationRequested(() => stop.abort());
    progress.begin(
      asText(`${TOOLS[task.tool]} ${basename(task.file)}`),
      undefined,
      undefined,
      true,
    );
    const order = { ...task, options: { ...options, unsaved: basis.sources } };
    const outcome = await runApart(order, stop.signal, (status) =>
      progress.report(asText(status)),
    ).finally(() => progress.done());
    if (!outcome) return outcomeWithout("undecided", "It was cancelled.");

    const isCurrent = await basis.holds();
    const isKept = isCurrent && isComplete;
    if (isKept) verdicts.keep(task, outcome, basis);
    const summary = isCurrent
      ? outcome.summary
      : `The text has changed since this began. As it was: ${outcome.summary}`;
    const type = isCurrent ? MESSAGES[outcome.verdict] : MessageType.Warning;
    await connection.sendNotification(ShowMessageNotification.type, {
      type,
      message: asText(isKept ? withoutMarked(outcome) : summary),
    });
    return { ...outcome, summary, verdict: isCurrent ? outcome.verdict : "undecided" };
  }
}

/** VS Code runs a message's lines together, and Neovim stops for a key, so what a mark says is not said again. */
function withoutMarked({ summary, marks }: Outcome): string {
  const marked = new Set(marks.flatMap(({ details }) => details));
  return summary
    .split("\n")
    .filter((line, index) => index === 0 || !marked.has(line))
    .join("\n");
}

/** VS Code makes a link of `[a](b)` in a message, and some of a message is the user's text. */
const asText = (message: string) => message.replaceAll("](", "] (");
