// The flags that several commands share.

import { InvalidArgumentError, Option } from "commander";

export interface ConstantOptions {
  readonly set?: readonly string[];
  readonly board?: string;
}

export interface SessionOptions extends ConstantOptions {
  readonly save?: string;
  readonly resume?: string;
  readonly json?: boolean;
}

function constantOptions(): Option[] {
  return [
    new Option("--set <constant=value>", "give a constant another value (repeatable)").argParser(
      repeated,
    ),
    new Option("--board <file>", "use this Snakes and Ladders board").argParser(fileName),
  ];
}

export function sessionOptions(): Option[] {
  return [
    ...constantOptions(),
    new Option("--save <file>", "write every step to this new file").argParser(fileName),
    new Option("--resume <file>", "go on from this save, and keep saving to it").argParser(
      fileName,
    ),
  ];
}

export function wholeNumber(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && low <= Number(text) && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
  };
}

function repeated(value: string, earlier: readonly string[] = []): readonly string[] {
  return [...earlier, value];
}

function fileName(text: string): string {
  if (text === "") throw new InvalidArgumentError("Give a file's name.");
  return text;
}
