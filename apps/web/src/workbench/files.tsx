// Bringing files into the workbench, and taking them out.

import { highlight, type Source } from "@b-machines/tools/language";
import { useState } from "react";
import { useOpening } from "../editor/opening.tsx";
import { download, UploadButton } from "../storage/files.tsx";
import { withFiles, type Folder } from "../storage/folder.ts";
import { downloadAll } from "../storage/zip.ts";
import { areOriginal, isMachine, ORIGINALS, workbenchSlot } from "./slot.ts";

const starter = (name: string) => `MACHINE ${name}
VARIABLES count
INVARIANT count : 0..3
INITIALISATION count := 0
OPERATIONS
  Up = PRE count < 3 THEN count := count + 1 END;
  Reset = count := 0
END
`;

/** The first machine that none of the others mentions. */
function topmost(files: readonly Source[]): Source | undefined {
  const machines = files.filter(isMachine);
  const mentioned = machines.flatMap(({ file, text }) =>
    highlight(text.slice(0, 10_000))
      .flatMap((piece) =>
        piece.kind === "name" ? `${piece.text.split(".").at(-1) ?? ""}.mch` : [],
      )
      .filter((name) => name !== file),
  );
  return machines.find(({ file }) => !mentioned.includes(file)) ?? machines[0];
}

const current = () => workbenchSlot.getSnapshot().value;
const downloadFolder = () => void downloadAll("machines.zip", current().files);

/** None of the project's machines may stand in for a file that the user has not brought. */
function kept(brought: readonly Source[]): readonly Source[] {
  const { files } = current();
  const replacesOriginals = brought.some(isMachine) && areOriginal(files.filter(isMachine));
  return replacesOriginals ? files.filter((each) => !isMachine(each)) : files;
}

export function FileActions({
  shown,
  onFolder,
}: {
  shown: Source | undefined;
  onFolder: (folder: Folder, shown?: string) => void;
}) {
  const [isNaming, setNaming] = useState(false);
  const { open, ask, refuse, notices } = useOpening({
    endings: [".mch", ".def"],
    maxMebibytes: 4,
    kept,
    onOpen(brought) {
      const top = topmost(brought);
      const folder = {
        files: withFiles(kept(brought), brought),
        main: top?.file ?? current().main,
      };
      onFolder(folder, (top ?? brought[0])?.file);
    },
  });

  const create = (form: FormData) => {
    const name = (form.get("name") as string).trim().replace(/\.mch$/, "");
    const { files } = current();
    const file = `${name}.mch`;
    const [only, more] = highlight(name);
    if (only?.kind !== "name" || more || name.includes("."))
      refuse("A machine's name is a letter, then letters, digits or _, and is not a word of B.");
    else if (files.some((each) => each.file === file)) refuse(`There is already a file ${file}.`);
    else {
      onFolder({ files: [...files, { file, text: starter(name) }], main: file });
      refuse(undefined);
      setNaming(false);
    }
  };

  const remove = ({ file, text }: Source) =>
    ask({
      title: `Remove ${file}?`,
      consequence: "It will be gone from the workbench, unless you download it.",
      yes: "Remove it",
      onYes: () =>
        onFolder({ ...current(), files: current().files.filter((each) => each.file !== file) }),
      onDownload: () => download(file, text),
    });

  const reset = () =>
    areOriginal(current().files)
      ? onFolder(ORIGINALS)
      : ask({
          title: "Go back to the original machines?",
          consequence: "Your files and your changes will be gone, unless you download them.",
          yes: "Go back",
          onYes: () => onFolder(ORIGINALS),
          onDownload: downloadFolder,
        });

  return (
    <>
      <div className="buttons">
        <UploadButton multiple onFile={open}>
          Open files
        </UploadButton>
        <button aria-expanded={isNaming} onClick={() => setNaming(!isNaming)}>
          New machine
        </button>
        {shown && <button onClick={() => download(shown.file, shown.text)}>Download file</button>}
        {shown && <button onClick={downloadFolder}>Download all</button>}
        {shown && <button onClick={() => remove(shown)}>Remove file</button>}
        <button onClick={reset}>Original machines</button>
      </div>
      {isNaming && (
        <form
          className="line whole-row"
          onSubmit={(event) => {
            event.preventDefault();
            create(new FormData(event.currentTarget));
          }}
        >
          <label>
            Name <input name="name" autoFocus autoComplete="off" />
          </label>
          <button className="primary">Create</button>
        </form>
      )}
      {notices}
    </>
  );
}
