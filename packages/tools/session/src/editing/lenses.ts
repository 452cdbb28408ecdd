// A lens is a line above some text, which offers to run a tool on it.

import { locate, startOfCode, type Source } from "@b-machines/language";
import { statementsOf } from "@b-machines/scenarios";
import { languageOf } from "./files.ts";

/** What a lens runs. */
export interface Task {
  readonly tool: "check" | "prove" | "test";
  readonly file: string;
  /** The line on which the one scenario to run begins. */
  readonly scenario?: number | undefined;
}

export interface Lens extends Task {
  readonly title: string;
  readonly line: number;
}

export function lensesOf(source: Source): Lens[] {
  const { file } = source;
  const language = languageOf(file);
  if (language === "definitions") return [];
  const line = firstLineOf(source);
  if (language === "hoare") return [{ tool: "prove", file, title: "Prove", line }];
  if (language === "machine")
    return [
      { tool: "check", file, title: "Check", line },
      { tool: "prove", file, title: "Prove", line },
    ];
  const scenarios = statementsOf(source).filter(({ keyword }) => keyword === "scenario");
  return [
    { tool: "test", file, title: "Run all", line },
    ...scenarios.map(
      (each) =>
        ({ tool: "test", file, title: "Run", line: each.line, scenario: each.line }) as const,
    ),
  ];
}

/** The first that is not blank or a comment. */
export function firstLineOf(source: Source): number {
  const start = startOfCode(source.text);
  return start < source.text.length ? locate({ source, start, end: start }).line : 1;
}
