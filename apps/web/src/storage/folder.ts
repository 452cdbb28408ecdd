// Some text files, kept in the browser's storage as one JSON file.

import { InputError } from "@b-machines/kernel";
import type { Source } from "@b-machines/tools/language";
import * as v from "valibot";
import { textOf } from "./files.tsx";
import { Slot } from "./slot.ts";
import { MAX_FOLDER_MEBIBYTES, unzipped } from "./zip.ts";

export interface Folder {
  readonly files: readonly Source[];
  /** The file to start on. */
  readonly main: string;
}

const FOLDER = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ files: v.array(v.object({ file: v.string(), text: v.string() })), main: v.string() }),
);

/** The editor has one kind of line ending, and places must be counted in the text that it shows. */
const withPlainLines = ({ file, text }: Source) => ({ file, text: text.replace(/\r\n?/g, "\n") });

function parseFolder(text: string): Folder {
  const { success, output } = v.safeParse(FOLDER, text);
  if (!success)
    throw new InputError({
      code: "bad-folder",
      message: "it is not a list of files from this site",
    });
  return { ...output, files: output.files.map(withPlainLines) };
}

export function folderSlot(name: string, fresh: Folder): Slot<Folder> {
  return new Slot<Folder>(name, {
    fileName: `${name}.json`,
    fresh: () => fresh,
    parse: parseFolder,
    print: (folder) => JSON.stringify(folder),
  });
}

/** Each of `more` takes the place of any file with its name. */
export function withFiles(files: readonly Source[], more: readonly Source[]): Source[] {
  return [...new Map([...files, ...more].map((source) => [source.file, source])).values()];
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
  if (chosen.length > MAX_FILES)
    throw new InputError({
      code: "too-large",
      message: `at most ${MAX_FILES} files can be opened`,
    });
  const isWanted = (name: string) => endings.some((ending) => name.toLowerCase().endsWith(ending));
  const read = async (file: File): Promise<readonly Source[]> => {
    const { name } = file;
    try {
      if (name.endsWith(".json"))
        return parseFolder(await textOf(file, MAX_FOLDER_MEBIBYTES)).files;
      if (/\.zip$/i.test(name))
        return await sourcesIn(await unzipped(file, isWanted), endings, maxMebibytes);
      if (!isWanted(name))
        throw new InputError({
          code: "wrong-kind",
          message: `its name does not end in ${endings.join(" or ")}`,
        });
      return [
        withPlainLines({
          file: name.replace(/\.mch$/i, ".mch"),
          text: await textOf(file, maxMebibytes),
        }),
      ];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError({
        code: "unreadable",
        message: `${name} cannot be opened: ${error.message}`,
      });
    }
  };
  return (await Promise.all(chosen.map(read))).flat();
}
