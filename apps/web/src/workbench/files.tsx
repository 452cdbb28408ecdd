// Bringing files into the workbench, and taking them out.

import { highlight, type Source } from "@b-machines/tools/language";
import { useState } from "react";
import { useDrop } from "../editor/drop.ts";
import { useConfirmation } from "../shell/confirm.tsx";
import { download, messageOf, UploadButton } from "../storage/files.tsx";
import { replacedBy, sourcesIn, withFiles, zipOf, type Folder } from "../storage/folder.ts";
import { areOriginal, isMachine, ORIGINALS, workbenchSlot } from "./slot.ts";

const MAX_MEBIBYTES = 4;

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

const downloadAll = (files: readonly Source[]) =>
  void zipOf(files).then((zip) => download("machines.zip", zip));
const current = () => workbenchSlot.getSnapshot().value;

export function FileActions({
  shown,
  onFolder,
}: {
  shown: Source | undefined;
  onFolder: (folder: Folder) => void;
}) {
  const [dialog, ask] = useConfirmation();
  const [refusal, setRefusal] = useState<string>();
  const [isNaming, setNaming] = useState(false);

  const open = async (chosen: readonly File[]) => {
    try {
      const brought = await sourcesIn(chosen, [".mch", ".def"], MAX_MEBIBYTES);
      setRefusal(undefined);
      // None of the project's machines may stand in for a file that the user has not brought.
      const kept = () =>
        areOriginal(current().files) && brought.some(isMachine) ? [] : current().files;
      const add = () =>
        onFolder({
          files: withFiles(kept(), brought),
          main: topmost(brought)?.file ?? current().main,
        });
      const replaced = replacedBy(kept(), brought);
      if (replaced.length === 0) add();
      else
        ask({
          title: `Replace ${replaced.map(({ file }) => file).join(", ")}?`,
          consequence:
            "What the workbench has under that name will be gone, unless you download it.",
          yes: "Replace",
          onYes: add,
          onDownload: () => downloadAll(replaced),
        });
    } catch (error) {
      setRefusal(`${messageOf(error)}. Nothing was changed.`);
    }
  };
  useDrop((files) => void open(files));

  const create = (form: FormData) => {
    const name = (form.get("name") as string).trim().replace(/\.mch$/, "");
    const { files } = current();
    const file = `${name}.mch`;
    const [only, more] = highlight(name);
    if (only?.kind !== "name" || more || name.includes("."))
      setRefusal(
        "A machine's name is a letter, then letters, digits or _, and is not a word of B.",
      );
    else if (files.some((each) => each.file === file))
      setRefusal(`There is already a file ${file}.`);
    else {
      onFolder({ files: [...files, { file, text: starter(name) }], main: file });
      setRefusal(undefined);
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
          onDownload: () => downloadAll(current().files),
        });

  return (
    <>
      <div className="buttons">
        <UploadButton multiple onFile={(...files) => open(files)}>
          Open files
        </UploadButton>
        <button aria-expanded={isNaming} onClick={() => setNaming(!isNaming)}>
          New machine
        </button>
        {shown && <button onClick={() => download(shown.file, shown.text)}>Download file</button>}
        {shown && <button onClick={() => downloadAll(current().files)}>Download all</button>}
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
      {refusal && (
        <p className="notice whole-row" role="alert">
          {refusal}
        </p>
      )}
      {dialog}
    </>
  );
}
