import { excerpt, printable, type Diagnostic, type Trace } from "@b-machines/kernel";
import { overridesOf } from "@b-machines/system";
import { alternativesTo, animateStart, brokenClauses } from "@b-machines/engine";
import { diagnosticsOf, isScenarioFile } from "@b-machines/session";
import { equationsOf } from "../constants.ts";
import type { LanguageOptions, SaveOptions } from "../options.ts";
import { printDiagnostics } from "../printing.ts";
import { open, readSave } from "../interactive/opening.ts";
import { Saver } from "../interactive/saver.ts";
import { Terminal } from "../interactive/terminal.ts";
import { loadRunnable } from "../specification/model.ts";
import type { Result, Verdict } from "../verdict.ts";
import { Answers } from "./answers.ts";
import { COMMANDS, failure, react, readLine, type Setting } from "./commands.ts";
import { showBindings, showOperations, withPrinted } from "./display.ts";
import { saveScenario, scenarioRequest, scenarioText } from "./scenario.ts";

interface AnimateOptions extends SaveOptions, LanguageOptions {
  readonly seed?: number;
}

export async function animate(name: string, options: AnimateOptions): Promise<Result> {
  const resumed = await readSave(options.resume);
  const runnable = await loadRunnable(name, options, resumed);
  const { model, text, overrides } = runnable;
  let opening;
  try {
    opening = await open(model, { ...options, resumed }, runnable);
  } catch (error) {
    const diagnostics = diagnosticsOf(error);
    return {
      verdict: verdictOfRefusal(diagnostics, Object.keys(overrides).length > 0),
      diagnostics,
    };
  }

  const seed = options.seed ?? Math.floor(Math.random() * 2 ** 32);
  const start = resumed ? undefined : animateStart(opening.trace, seed);
  if (start) opening = { ...opening, trace: start.trace };

  const json = options.json ?? false;
  const names = Object.values(model.declarations).flatMap((all) => all.map((each) => each.name));
  const terminal = new Terminal(json ? process.stderr : process.stdout, [...names, ...COMMANDS]);
  const machine = { name, inputs: runnable.inputs, sizes: runnable.sizes };
  // A trace that was resumed stays a trace, whatever its file is called.
  const saver = await Saver.open(terminal, model.name, opening, (run, path) =>
    isScenarioFile({ file: path }) && !resumed?.file.isAt(path)
      ? scenarioText(run, machine, path).text
      : undefined,
  );
  const setting = { text, overrides, seed };
  let { trace } = opening;
  const answers = new Answers(trace, terminal, saver, json);

  try {
    printDiagnostics(opening.warnings);
    terminal.interruptibly(() => {
      introduce(trace, setting, terminal);
      answers.add([
        { trace, answer: withPrinted(start?.printed), ...failure(brokenClauses(trace)) },
      ]);
    });
    await answers.flush();
    for (let number = 1; ; number++) {
      const typed = await terminal.ask(terminal.isInteractive ? `${model.name}> ` : "");
      if (typed === undefined) break;
      const line = readLine(trace, typed);
      const { command, argument } = line;
      const isLeaving = command === "quit" || command === "exit";
      const isAboutSaving = isLeaving || command === "save";
      if (isAboutSaving) await answers.flush();
      if (isLeaving && (!terminal.isInteractive || (await saver.mayQuit()))) break;
      const request = command === "save" ? scenarioRequest(argument) : undefined;
      const saved = request ? await saveScenario(trace, machine, request, saver) : { trace };
      if (command === "save" && !request) await saver.save(argument);
      terminal.interruptibly(() =>
        answers.add(isAboutSaving ? [saved] : react(trace, line, setting), number),
      );
      ({ trace } = answers);
      if (isAboutSaving || answers.areDue) await answers.flush();
    }
    await answers.flush();
  } finally {
    terminal.close();
  }
  return { verdict: answers.verdict, diagnostics: [], shown: "all" };
}

/** A machine that cannot start, or that does not follow a sound trace, is at fault itself. */
function verdictOfRefusal(diagnostics: readonly Diagnostic[], hasOverrides: boolean): Verdict {
  const all = (...codes: string[]) => diagnostics.every(({ code }) => codes.includes(code));
  if (all("trace-differs", "rules-changed")) return "fails";
  if (all("trace-undecided")) return "undecided";
  if (hasOverrides) return "invalid";
  if (all("limit")) return "undecided";
  return all("properties", "initialisation", "well_definedness", "precondition", "assertion")
    ? "fails"
    : "invalid";
}

function introduce(trace: Trace, { overrides }: Setting, terminal: Terminal): void {
  const { setup, state, length } = trace;
  if (setup.overridden.length > 0)
    terminal.print(equationsOf(overridesOf(setup)).map((each) => `Set: ${excerpt(each)}`));
  if (!terminal.isInteractive) return;
  terminal.say(
    `${setup.model.name}, ${length > 0 ? `after step ${length}` : "initialised"}. Type help for the commands.`,
  );
  if (length === 0 && alternativesTo(trace, overrides).choices.length > 1) {
    terminal.say("It can start in other ways too: type choices.");
  }
  terminal.print([
    "",
    ...showBindings("state", setup.variablesOf(state)).text().map(excerpt),
    "",
    ...showOperations(trace)
      .text()
      .map((line) => printable(line)),
  ]);
}
