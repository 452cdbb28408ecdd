import { excerpt, InputError, type Diagnostic } from "@b-machines/kernel";
import { didYouMean, type Source } from "@b-machines/language";
import { linesOf, splitAt, type Line } from "./lines.ts";
import type { ScenarioFile, ScenarioStep } from "./scenario.ts";
import { settingOf } from "./settings.ts";

export const KEYWORDS = ["machine", "set", "scenario", "refused", "assert"];
/** A keyword that is followed by a bracket or by outputs is an operation of that name, except in `assert(P)`. */
const KEYWORD = /^(?:(machine|set|scenario|refused|assert)\s+(?!-->)|(assert)(?=\())(.*)/s;
const MAX_ERRORS = 20;

class Mistake extends Error {}

/** Throws an `InputError` with each line that cannot be read. A file with no scenario would test nothing, so that is refused too. */
export function parseScenarios(
  source: Source,
  options: { readonly mayBeEmpty?: boolean } = {},
): ScenarioFile {
  const { errors, ...file } = readScenarios(source, options);
  if (errors.length > 0) throw new InputError(errors);
  return file;
}

/** As much as can be read, and the errors of the rest. */
export function readScenarios(
  source: Source,
  options: { readonly mayBeEmpty?: boolean } = {},
): ScenarioFile & { readonly errors: readonly Diagnostic[] } {
  const reader = new Reader();
  const errors: Diagnostic[] = [];
  const refusal = (message: string) => ({ code: "bad-scenario", file: source.file, message });
  let lines: Line[] = [];
  try {
    lines = linesOf(source);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    errors.push(...error.diagnostics);
  }
  for (const line of lines) {
    try {
      reader.read(line);
    } catch (error) {
      if (!(error instanceof Mistake || error instanceof InputError)) throw error;
      if (errors.push({ ...refusal(error.message), line: line.line }) >= MAX_ERRORS) break;
    }
  }
  const { machine, settings, scenarios } = reader;
  if (errors.length === 0 && scenarios.length === 0 && !options.mayBeEmpty)
    errors.push(refusal('this file has no scenario. Begin one with "scenario" and its name'));
  return { machine, settings, scenarios, errors };
}

/** The keyword with which a line begins, if any, and what follows that. */
export function keywordOf(text: string): { keyword: string | undefined; rest: string } {
  const [, spaced, bracketed, rest = ""] = KEYWORD.exec(text) ?? [];
  return { keyword: spaced ?? bracketed, rest };
}

class Reader implements ScenarioFile {
  machine: ScenarioFile["machine"];
  readonly settings: ScenarioFile["settings"][number][] = [];
  readonly scenarios: { name: string; line: number; steps: ScenarioStep[] }[] = [];

  read({ line, text }: Line): void {
    const { keyword, rest } = keywordOf(text);
    const scenario = this.scenarios.at(-1);
    if (keyword === "scenario") this.scenarios.push({ name: rest, line, steps: [] });
    else if (text === "scenario") throw new Mistake("a scenario needs a name, on the same line");
    else if (scenario) scenario.steps.push({ ...stepOf(keyword, rest, text), line });
    else if (keyword === "machine") this.#readMachine(rest, line);
    else if (keyword === "set") this.#readSetting(rest, line);
    else
      throw new Mistake(
        `${excerpt(text)} comes before the first scenario.${misspelt(text) || ' Begin one with "scenario" and its name.'}`,
      );
  }

  #readMachine(name: string, line: number): void {
    if (this.machine) throw new Mistake("a file names only one machine");
    this.machine = { name: name.replace(/^"(.*)"$/, "$1"), line };
  }

  #readSetting(text: string, line: number): void {
    const [, name, value] = /^([^\s=]+)\s*=\s*(.+)/s.exec(text) ?? [];
    if (name === undefined || value === undefined)
      throw new Mistake("write a setting as in set gridSize = 3");
    if (this.settings.some((each) => each.name === name))
      throw new Mistake(`${excerpt(name)} is set twice`);
    settingOf({ name, value });
    this.settings.push({ name, value, line });
  }
}

function stepOf(keyword: string | undefined, rest: string, text: string): ScenarioStep {
  if (keyword === "assert" && /(&|\bor|=>)$/.test(rest))
    throw new Mistake(
      "this predicate is not finished. To go on to the next line, put it in brackets",
    );
  if (keyword === "assert") return { kind: "assert", predicate: rest };
  const [call = "", outputs, more] = splitAt(
    ["-->", "→", "⟶"],
    keyword === "refused" ? rest : text,
  );
  if (splitAt(["->", "–>", "—>", "–->", "-–>"], call).length > 1)
    throw new Mistake("write --> between a call and its outputs");
  // The animator ignores what stands before <--, and here that would look like a test.
  const [, before, after = ""] = /^([^("]+?)\s*(?:<--|←|⟵)\s*(.*)/s.exec(call) ?? [];
  if (before !== undefined)
    throw new Mistake(
      `the outputs that are expected go after the call: ${excerpt(`${after} --> ${before}`)}`,
    );
  if (keyword === "refused") {
    if (outputs !== undefined) throw new Mistake("a call that is refused has no outputs");
    return { kind: "refused", call };
  }
  if (keyword !== undefined && !rest.startsWith("("))
    throw new Mistake(`"${keyword}" must come before the first scenario`);
  if (call === "") throw new Mistake("--> must follow a call, on the same line");
  if (more !== undefined) throw new Mistake("a line has one call, and so at most one -->");
  const hint = /^\w+\s+\w/.test(call) ? misspelt(call) : "";
  if (hint) throw new Mistake(`${excerpt(call)} is no call.${hint}`);
  const expected = outputs === undefined ? undefined : splitAt([","], outputs);
  if (expected?.includes("")) throw new Mistake("an output is missing. For any value, write _");
  return { kind: "call", call, ...(expected && { outputs: expected }) };
}

function misspelt(text: string): string {
  const word = /^\w*/.exec(text)?.[0] ?? "";
  return KEYWORDS.includes(word) ? "" : didYouMean(word, KEYWORDS);
}
