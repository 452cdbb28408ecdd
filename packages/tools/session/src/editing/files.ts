// What an editor's host knows of its files.

import {
  baseName,
  isComponentFile,
  type Source,
  type TypecheckOptions,
} from "@b-machines/language";
import type { Project } from "../project/project.ts";
import { isScenarioFile } from "../project/scenario-files.ts";
import { machineNamed } from "../project/suites.ts";

/** Each file has one name, by which every method gives and takes it. */
export interface Files {
  /** Its text as the user sees it, saved or not. Throws an `InputError` if it is there and cannot be read. */
  read(file: string): Promise<string | undefined>;
  /** The file that another means by a name such as `Grid.mch`. */
  find(name: string, from: string): string | undefined;
  /** What a scenario file runs on, given the name after its `machine`. That need not be a file of B. */
  machineOf(name: string | undefined, from: string): string | undefined;
  /** The files in which a search that starts from this one is to look. Throws an `InputError` if it cannot list them all. */
  all(from: string): readonly string[];
  /** The files that this one can name by their names alone. */
  beside(file: string): readonly string[];
  /** Whether it is built in, installed or shared through a link, so that not all its users can be known. */
  isReadOnly(file: string): boolean;
}

export type Language = "machine" | "definitions" | "hoare" | "scenario";

export function languageOf(file: string): Language {
  if (isComponentFile(file)) return "machine";
  if (isScenarioFile({ file })) return "scenario";
  return /\.hoare$/i.test(file) ? "hoare" : "definitions";
}

export async function sourceIn(
  files: Files,
  file: string | undefined,
): Promise<Source | undefined> {
  const text = file === undefined ? undefined : await files.read(file);
  return file === undefined || text === undefined ? undefined : { file, text };
}

export function lookingIn(files: Files): TypecheckOptions {
  return {
    find: (name, from) => sourceIn(files, files.find(name, from.file)),
    beside: (from) => files.beside(from.file),
  };
}

/** A project is one flat folder, whatever path a file is named by. */
export function filesOf(project: Pick<Project, "files" | "main">): Files {
  const texts = new Map(project.files.map(({ file, text }) => [file, text]));
  const all = () => [...texts.keys()];
  return {
    read: (file) => Promise.resolve(texts.get(file)),
    find: (name) => (texts.has(baseName(name)) ? baseName(name) : undefined),
    machineOf: (name) =>
      name === undefined ? project.main || undefined : machineNamed(project, name),
    all,
    beside: all,
    isReadOnly: () => false,
  };
}
