// Choosing an example, and bringing or taking a program.

import type { Source } from "@b-machines/tools/language";
import { useState } from "react";
import { useDrop } from "../editor/drop.ts";
import { useConfirmation } from "../shell/confirm.tsx";
import { download, messageOf, UploadButton } from "../storage/files.tsx";
import { replacedBy, sourcesIn, withFiles, zipOf } from "../storage/folder.ts";
import { EXAMPLES, hoareSlot } from "./slot.ts";

const MAX_MEBIBYTES = 1;
const GROUPS = new Map([
  ["row-scan", "The row scan"],
  ["textbook", "From the textbooks"],
  ["false", "False triples"],
  ["", "Others"],
]);

const nameOf = (file: string) => file.slice(file.lastIndexOf("/") + 1);
const groupOf = (file: string) =>
  [...GROUPS.keys()].find((folder) => file.startsWith(`${folder}/`)) ?? "";
const stored = () => hoareSlot.getSnapshot().value.files;

interface Props {
  readonly files: readonly Source[];
  readonly source: Source;
  /** Whether it is the user's own, or an example that they have changed. */
  readonly isOwn: boolean;
  readonly onChoose: (file: string) => void;
}

export function ProgramActions({ files, source, isOwn, onChoose }: Props) {
  const [dialog, ask] = useConfirmation();
  const [refusal, setRefusal] = useState<string>();
  const save = () => download(nameOf(source.file), source.text);
  const isExample = EXAMPLES.some(({ file }) => file === source.file);

  const open = async (chosen: readonly File[]) => {
    try {
      const brought = await sourcesIn(chosen, [".hoare", ".txt"], MAX_MEBIBYTES);
      const main = brought[0]?.file ?? source.file;
      const add = () => {
        hoareSlot.set({ files: withFiles(stored(), brought), main });
        onChoose(main);
      };
      const replaced = replacedBy(stored(), brought);
      setRefusal(undefined);
      if (replaced.length === 0) add();
      else
        ask({
          title: `Replace ${replaced.map(({ file }) => file).join(", ")}?`,
          consequence: "What this page has under that name will be gone, unless you download it.",
          yes: "Replace",
          onYes: add,
          onDownload: () => void zipOf(replaced).then((zip) => download("programs.zip", zip)),
        });
    } catch (error) {
      setRefusal(`${messageOf(error)}. Nothing was changed.`);
    }
  };
  useDrop((dropped) => void open(dropped));

  const discard = () =>
    ask({
      title: isExample ? "Go back to the original example?" : `Remove ${source.file}?`,
      consequence: "Your text will be gone, unless you download it.",
      yes: isExample ? "Go back" : "Remove it",
      onYes: () =>
        hoareSlot.set({
          files: stored().filter(({ file }) => file !== source.file),
          main: source.file,
        }),
      onDownload: save,
    });

  return (
    <>
      <div className="buttons">
        <select
          aria-label="Example"
          value={source.file}
          onChange={({ target }) => onChoose(target.value)}
        >
          {[...GROUPS].map(([folder, label]) => (
            <optgroup key={folder} label={label}>
              {files
                .filter(({ file }) => groupOf(file) === folder)
                .map(({ file }) => (
                  <option key={file} value={file}>
                    {nameOf(file).replace(/\.hoare$/, "")}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
        <UploadButton multiple onFile={(...chosen) => open(chosen)}>
          Open file
        </UploadButton>
        <button onClick={save}>Download file</button>
        {isOwn && (
          <button onClick={discard}>{isExample ? "Original example" : "Remove file"}</button>
        )}
      </div>
      {refusal && (
        <p className="notice whole-row" role="alert">
          {refusal}
        </p>
      )}
      {dialog}
    </>
  );
}
