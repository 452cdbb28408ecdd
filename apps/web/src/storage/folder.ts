// Some text files, kept in the browser's storage as one JSON file.

import { InputError } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import type { Project } from "@b-machines/session";
import * as v from "valibot";
import { badFile, textOf } from "@b-machines/page-kit/files";
import { MAX_FOLDER_MEBIBYTES, unzipped } from "./zip.ts";

/** The fields for sizes and constants that are filled in, each with its text. */
export type Settings = Project["settings"];

export interface Folder {
  readonly files: readonly Source[];
  /** The file to start on. */
  readonly main: string;
  /** For each file, a word that changes when another text takes its place. No edit before that can be undone. */
  readonly editions?: Readonly<Record<string, string>> | undefined;
  /** Only a project of the workbench has a name and settings. */
  readonly name?: string | undefined;
  readonly settings?: Settings | undefined;
}

export const FOLDER = v.object({
  files: v.array(v.object({ file: v.string(), text: v.string() })),
  main: v.string(),
  editions: v.optional(v.record(v.string(), v.string())),
  name: v.optional(v.string()),
  settings: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
});

/** The editor has one kind of line ending, and places must be counted in the text that it shows. */
const withPlainLines = ({ file, text }: Source) => ({ file, text: text.replace(/\r\n?/g, "\n") });

export function parseFolder(text: string): Folder {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), FOLDER), text);
  if (!success) throw badFile("it is not a list of files from this site");
  return { ...output, files: output.files.map(withPlainLines) };
}

/** Each of `more` takes the place of any file with its name. */
export function withFiles(files: readonly Source[], more: readonly Source[]): Source[] {
  return [...new Map([...files, ...more].map((source) => [source.file, source])).values()];
}

/** Notes that these files have been replaced or removed. */
export function withNewEditions<F extends Folder>(folder: F, files: readonly Source[]): F {
  const edition = Math.random().toString(36).slice(2);
  const renewed = Object.fromEntries(files.map(({ file }) => [file, edition]));
  return { ...folder, editions: { ...folder.editions, ...renewed } };
}

/** Those of `files` that `more` would change. */
export function replacedBy(files: readonly Source[], more: readonly Source[]): Source[] {
  return files.filter((own) =>
    more.some(({ file, text }) => file === own.file && text !== own.text),
  );
}

const MAX_FILES = 1000;

/** Reads all of what the user brings, or throws an `InputError`. A `.json` or `.zip` file is a whole folder. */
export async function sourcesIn(
  chosen: readonly File[],
  endings: readonly string[],
  maxMebibytes: number,
): Promise<Source[]> {
  if (chosen.length > MAX_FILES) throw badFile(`at most ${MAX_FILES} files can be opened`);
  const isWanted = (name: string) => endings.some((ending) => name.toLowerCase().endsWith(ending));
  const read = async (file: File): Promise<readonly Source[]> => {
    const { name } = file;
    try {
      if (name.endsWith(".json"))
        return parseFolder(await textOf(file, MAX_FOLDER_MEBIBYTES)).files;
      if (/\.zip$/i.test(name))
        return await sourcesIn(await unzipped(file, isWanted), endings, maxMebibytes);
      if (!isWanted(name)) throw badFile(`its name does not end in ${endings.join(" or ")}`);
      return [
        withPlainLines({
          file: name.replace(/\.(mch|ref|imp|scenario)$/i, (ending) => ending.toLowerCase()),
          text: await textOf(file, maxMebibytes),
        }),
      ];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw badFile(`${name} cannot be opened: ${error.message}`);
    }
  };
  return (await Promise.all(chosen.map(read))).flat();
}
