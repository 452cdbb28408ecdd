import { findSpecification, SPECIFICATION_NAMES } from "@b-machines/catalogue";
import type { Source } from "@b-machines/tools/language";
import { folderSlot, replacedBy, type Folder } from "../storage/folder.ts";

const texts = await Promise.all(
  SPECIFICATION_NAMES.map((name) => findSpecification(`${name}.mch`)),
);

export const ORIGINALS: Folder = {
  files: texts.flatMap((source) => source ?? []),
  main: "BattleshipsGame.mch",
};

export const workbenchSlot = folderSlot("workbench", ORIGINALS);

export function areOriginal(files: readonly Source[]): boolean {
  const isKnown = ({ file }: Source) => ORIGINALS.files.some((each) => each.file === file);
  return (
    files.length === ORIGINALS.files.length &&
    files.every(isKnown) &&
    replacedBy(files, ORIGINALS.files).length === 0
  );
}

export const isMachine = ({ file }: Source) => file.toLowerCase().endsWith(".mch");
