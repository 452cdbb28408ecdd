// Choosing an example, and bringing or taking a program.

import type { Source } from "@b-machines/tools/language";
import { useOpening } from "../editor/opening.tsx";
import { download, UploadButton } from "../storage/files.tsx";
import { withFiles } from "../storage/folder.ts";
import { EXAMPLES, hoareSlot } from "./slot.ts";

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
  const { open, ask, notices } = useOpening({
    endings: [".hoare", ".txt"],
    maxMebibytes: 1,
    kept: stored,
    onOpen(brought) {
      const main = brought[0]?.file ?? source.file;
      hoareSlot.set({ files: withFiles(stored(), brought), main });
      onChoose(main);
    },
  });
  const save = () => download(nameOf(source.file), source.text);
  const isExample = EXAMPLES.some(({ file }) => file === source.file);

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
        <UploadButton multiple onFile={open}>
          Open file
        </UploadButton>
        <button onClick={save}>Download file</button>
        {isOwn && (
          <button onClick={discard}>{isExample ? "Original example" : "Remove file"}</button>
        )}
      </div>
      {notices}
    </>
  );
}
