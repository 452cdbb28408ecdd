// The mistakes in a scenario file that can be seen without running it.

import { InputError, type Diagnostic } from "@b-machines/kernel";
import {
  correction,
  replacing,
  Reporter,
  type Fix,
  type Meanings,
  type Range,
  type Source,
} from "@b-machines/language";
import { KEYWORDS, readScenarios } from "../file/parse.ts";
import type { ScenarioFile, ScenarioStep } from "../file/scenario.ts";
import { SIZE_NAMES } from "../file/settings.ts";
import { checkStep } from "../running/steps.ts";
import type { Subject } from "../running/subject.ts";
import { isCall, knowledgeOfScenarios, namesWrittenIn } from "./knowledge.ts";
import { machineNamedIn, statementsOf, type Statement } from "./statements.ts";

export class ScenarioDiagnosis {
  readonly reporter = new Reporter();
  /** As much as can be read. */
  readonly file: ScenarioFile;
  /** What follows `machine`, if the file has that line. */
  readonly named: Statement["rest"] | undefined;
  readonly #source: Source;
  readonly #statements: ReadonlyMap<number | undefined, Statement>;

  constructor(source: Source) {
    this.#source = source;
    const statements = statementsOf(source);
    this.named = machineNamedIn(statements);
    this.#statements = new Map(statements.map((each) => [each.line, each]));
    const { errors, ...file } = readScenarios(source);
    this.file = file;
    for (const error of errors) this.refuse(error, ...this.#syntaxFixes(error));
  }

  /** An error that is about a whole line. */
  refuse({ code, message, line }: Diagnostic, ...fixes: Fix[]): void {
    const range = this.#statements.get(line) ?? { start: 0, end: 0 };
    this.reporter.error(code, this.spanOf(range), message, ...fixes);
  }

  spanOf({ start, end }: Range) {
    return { source: this.#source, start, end };
  }

  /** Reports each setting that is neither a size nor one of the constants. */
  checkSettings(constants: readonly string[]): void {
    const known = [...constants, ...SIZE_NAMES.map(([name]) => name)];
    for (const { name, line } of this.file.settings.filter((each) => !known.includes(each.name))) {
      const start = this.#statements.get(line)?.rest.start ?? 0;
      const span = this.spanOf({ start, end: start + name.length });
      const [words, ...fixes] = correction(span, known) ?? [];
      const message = `the machine has no constant ${name}.${words ? ` ${words}` : ""}`;
      this.reporter.error("bad-scenario", span, message, ...fixes);
    }
  }

  checkSteps(subject: Subject, machine: Meanings): void {
    const { mentions } = knowledgeOfScenarios(this.#source, machine);
    const known = new Set(mentions.flatMap(({ start, end }) => [start, end - 1]));
    for (const step of this.file.scenarios.flatMap(({ steps }) => steps)) {
      const statement = this.#statements.get(step.line);
      if (statement && !this.reporter.isFull)
        this.#checkStep(step, statement, known, subject, machine);
    }
  }

  #checkStep(
    step: ScenarioStep,
    statement: Statement,
    known: ReadonlySet<number>,
    subject: Subject,
    { machine }: Meanings,
  ): void {
    const stranger = namesWrittenIn(statement).find(
      ({ start, end }) => !known.has(start) && !known.has(end - 1),
    );
    const isOperation = isCall(statement) && stranger?.start === statement.rest.start;
    const candidates = isOperation ? machine.operations.keys() : machine.scope.allNames();
    const [words, ...fixes] = (stranger && correction(this.spanOf(stranger), candidates)) ?? [];
    try {
      checkStep(subject, step);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [{ code, message } = { code: "bad-scenario", message: error.message }] =
        error.diagnostics;
      this.reporter.error(code, this.spanOf(stranger ?? statement.rest), message, ...fixes);
      return;
    }
    // An output that the machine does not know makes the scenario fail, and is not refused.
    if (!stranger || !words) return;
    const message = `${stranger.text} is not declared. ${words}`;
    this.reporter.warning("unknown-name", this.spanOf(stranger), message, ...fixes);
  }

  #syntaxFixes({ line }: Diagnostic): Fix[] {
    const statement = this.#statements.get(line);
    if (!statement || !isCall(statement)) return [];
    const { text, start } = statement.rest;
    const at = ({ 0: found, index }: RegExpExecArray) =>
      this.spanOf({ start: start + index, end: start + index + found.length });
    const [arrow, word] = [
      /(?<=[\s)\w])(?:->|[-–—]?[–—]-?>)/.exec(text),
      /^\w+(?=\s+\w)/.exec(text),
    ];
    if (arrow) return [replacing(at(arrow), "-->")];
    if (!word || KEYWORDS.includes(word[0])) return [];
    const [, ...fixes] = correction(at(word), KEYWORDS) ?? [];
    return fixes;
  }
}
