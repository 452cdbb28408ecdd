// The flags that several commands share.

import type { TraceSizes } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import { SIZES } from "@b-machines/session";
import { InvalidArgumentError, Option } from "commander";
import { CONSTANTS_FILES } from "./constants-files.ts";
import { SIZE_FLAGS } from "./size-flags.ts";

/** It also has a field for each of the `CONSTANTS_FILES`. */
export interface ConstantOptions {
  readonly set?: readonly string[];
  /** A constant that this machine lacks may then be meant for another. */
  readonly isOneOfSeveral?: boolean;
}

export interface SaveOptions extends ConstantOptions {
  readonly save?: string;
  readonly resume?: string;
  readonly json?: boolean;
}

export interface LanguageOptions extends ConstantOptions, TraceSizes {
  readonly lib?: readonly string[];
  readonly atelierB?: boolean;
  /** An editor's texts, which take the place of the files. */
  readonly unsaved?: readonly Source[];
}

export interface OutputOptions extends LanguageOptions {
  readonly force?: boolean;
}

export function constantOptions(): Option[] {
  return [
    new Option("--set <constant=value>", "give a constant another value (repeatable)").argParser(
      repeated,
    ),
    ...CONSTANTS_FILES.map(({ flag, purpose }) => fileOption(`--${flag}`, purpose)),
  ];
}

export function saveOptions(): Option[] {
  return [
    fileOption("--save", "write every step to this new file"),
    fileOption("--resume", "go on from this save, and keep saving to it"),
  ];
}

export function languageOptions(): Option[] {
  return [
    ...constantOptions(),
    new Option("--lib <folder>", "also look here for machines (repeatable)").argParser(repeated),
    ...SIZE_FLAGS.map(([size, flag, purpose]) =>
      numberOption(`${flag} <number>`, purpose, SIZES[size].least, SIZES[size].most),
    ),
  ];
}

export function numberOption(flag: string, purpose: string, low: number, high: number): Option {
  return new Option(flag, purpose).argParser((text) => {
    if (/^-?\d+$/.test(text) && low <= Number(text) && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
  });
}

export function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds above 0.");
}

export function repeated(value: string, earlier: readonly string[] = []): readonly string[] {
  return [...earlier, value];
}

export function fileOption(flag: string, purpose: string): Option {
  return new Option(`${flag} <file>`, purpose).argParser((text) => {
    if (text === "") throw new InvalidArgumentError("Give a file's name.");
    return text;
  });
}
