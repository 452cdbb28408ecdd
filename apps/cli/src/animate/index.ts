import { findMachine, MACHINE_NAMES } from "@b-machines/catalogue";
import {
  excerpt,
  InputError,
  type Diagnostic,
  type Fault,
  type Model,
  type Trace,
} from "@b-machines/kernel";
import { animateCall, brokenClauses, didYouMean, parseCall } from "@b-machines/tools/explorer";
import type { SessionOptions } from "../options.ts";
import { diagnosticsOf } from "../refusals.ts";
import { open, overriddenConstants } from "../session/opening.ts";
import { Saver } from "../session/saver.ts";
import { Terminal } from "../session/terminal.ts";
import { printDiagnostics, printJson, type Result, type Verdict } from "../verdict.ts";
import {
  showBindings,
  showHelp,
  showInvariant,
  showOperations,
  showStep,
  showUndone,
  type Answer,
} from "./display.ts";

/** What one line of input comes to. */
interface Reaction {
  readonly trace: Trace;
  readonly answer?: Answer;
  readonly errors?: readonly Diagnostic[];
  readonly verdict?: Verdict;
}

/** Steps that a sound file records, and that the machine does not take. */
const DISAGREEMENTS = ["trace-differs", "rules-changed"];

export async function animate(name: string, options: SessionOptions): Promise<Result> {
  const model = await loadMachine(name);
  let opening;
  try {
    opening = await open(model, options);
  } catch (error) {
    const diagnostics = diagnosticsOf(error);
    const disagrees = diagnostics.every(({ code }) => DISAGREEMENTS.includes(code));
    return { verdict: disagrees ? "fails" : "invalid", diagnostics };
  }

  const json = options.json ?? false;
  const terminal = new Terminal(json ? process.stderr : process.stdout);
  const saver = new Saver(terminal, model.name, opening);
  let { trace } = opening;
  let verdict: Verdict = "holds";

  const show = ({ answer, errors = [], verdict: own = "holds" }: Reaction, line?: number) => {
    const unsaved = saver.takeFailures();
    for (const next of [own, unsaved.length > 0 ? "invalid" : "holds"] as const) {
      if (verdict === "holds") verdict = next;
    }
    const place = terminal.isInteractive || line === undefined ? {} : { line };
    const [error] = errors.map((each) => ({ ...each, ...place }));
    if (json) {
      const diagnostics = unsaved.length > 0 ? unsaved : undefined;
      if (answer ?? error ?? diagnostics) printJson({ ...answer?.json(), error, diagnostics });
      return;
    }
    printDiagnostics(unsaved);
    if (answer) terminal.print(answer.text());
    printDiagnostics(
      errors.map(({ code, message }) => ({ code, message: located(message, place) })),
    );
  };

  try {
    printDiagnostics(opening.warnings);
    introduce(trace, terminal);
    show({ trace, ...failure(brokenClauses(trace)) });
    for (let number = 1; ; number++) {
      const line = await terminal.ask(terminal.isInteractive ? `${model.name}> ` : "");
      if (line === undefined) break;
      const [command, argument = ""] = commandIn(model, line);
      if (command === "save") {
        await saver.save(argument);
        show({ trace });
      } else if (command === "quit" || command === "exit") {
        if (!terminal.isInteractive || (await saver.mayQuit())) break;
        show({ trace });
      } else {
        const reaction = react(trace, command, line);
        if (reaction.trace !== trace) saver.keep((trace = reaction.trace));
        show(reaction, number);
      }
    }
  } finally {
    terminal.close();
  }
  return { verdict, diagnostics: [], shown: "all" };
}

async function loadMachine(name: string): Promise<Model> {
  const entry = findMachine(name);
  if (entry) return entry.load();
  const hint = didYouMean(name, MACHINE_NAMES) || ` Choose ${MACHINE_NAMES.join(", ")}.`;
  const message = `there is no built-in machine "${excerpt(name)}".${hint}`;
  throw new InputError({ code: "unknown-machine", message });
}

function introduce({ setup, length }: Trace, terminal: Terminal): void {
  if (terminal.isInteractive) {
    const where = length > 0 ? `after step ${length}` : "initialised";
    terminal.say(
      `${setup.model.name}, ${where}. Type operations to see what you can call, or help.`,
    );
  }
  if (setup.overridden.length > 0) {
    const overrides = showBindings("overrides", overriddenConstants(setup)).text();
    terminal.print(overrides.map((each) => `Set: ${excerpt(each)}`));
  }
}

/** The machine's own operations come first, so any name is free for one. */
function commandIn(model: Model, line: string): [command?: string, argument?: string] {
  const [, colon, word = "", argument = ""] = /^(:?)([a-z]+|\?)(?:\s+|$)(.*)/.exec(line) ?? [];
  const isOperation = model.declarations.operations.some(({ name }) => name === word);
  if ((isOperation && !colon) || (argument !== "" && word !== "save")) return [];
  return [word, argument];
}

function react(trace: Trace, command: string | undefined, line: string): Reaction {
  const { setup, state } = trace;
  switch (command) {
    case "state":
      return { trace, answer: showBindings("state", setup.variablesOf(state)) };
    case "constants":
      return { trace, answer: showBindings("constants", setup.constants) };
    case "invariant":
      return { trace, answer: showInvariant(trace) };
    case "operations":
      return { trace, answer: showOperations(trace) };
    case "undo":
    case "back":
      return { trace: trace.undo(), answer: showUndone(trace) };
    case "help":
    case "?":
      return { trace, answer: showHelp };
    default:
      return /^(#|\/\/|$)/.test(line) ? { trace } : call(trace, line);
  }
}

function call(before: Trace, line: string): Reaction {
  try {
    const { trace, faults } = animateCall(before, parseCall(before.setup.model, line));
    return { trace, ...(trace === before ? {} : { answer: showStep(trace) }), ...failure(faults) };
  } catch (error) {
    return { trace: before, errors: diagnosticsOf(error), verdict: "invalid" };
  }
}

function failure(faults: readonly Fault[]): Pick<Reaction, "errors" | "verdict"> {
  if (faults.length === 0) return {};
  return {
    errors: faults.map(({ kind, message }) => ({ code: kind, message })),
    verdict: faults.some(({ kind }) => kind === "limit") ? "invalid" : "fails",
  };
}

function located(message: string, { line }: { line?: number }): string {
  return line === undefined ? message : `line ${line}: ${message}`;
}
