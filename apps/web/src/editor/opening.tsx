// Bringing files into an editor, by a button or by dropping them. Nothing is replaced unasked.

import type { Source } from "@b-machines/tools/language";
import { useState } from "react";
import { useConfirmation } from "../shell/confirm.tsx";
import { messageOf } from "../storage/files.tsx";
import { replacedBy, sourcesIn } from "../storage/folder.ts";
import { downloadAll } from "../storage/zip.ts";
import { useDrop } from "./drop.ts";

interface Opening {
  readonly endings: readonly string[];
  readonly maxMebibytes: number;
  /** The files that those which are brought will join. */
  readonly kept: (brought: readonly Source[]) => readonly Source[];
  readonly onOpen: (brought: readonly Source[]) => void;
}

/** The page shows the `notices`, and may use `ask` and `refuse` for its other actions on files. */
export function useOpening({ endings, maxMebibytes, kept, onOpen }: Opening) {
  const [dialog, ask] = useConfirmation();
  const [refusal, refuse] = useState<string>();

  const open = async (...chosen: File[]) => {
    try {
      const brought = await sourcesIn(chosen, endings, maxMebibytes);
      const replaced = replacedBy(kept(brought), brought);
      refuse(undefined);
      if (replaced.length === 0) onOpen(brought);
      else
        ask({
          title: `Replace ${replaced.map(({ file }) => file).join(", ")}?`,
          consequence: "What this page has under that name will be gone, unless you download it.",
          yes: "Replace",
          onYes: () => onOpen(brought),
          onDownload: () => void downloadAll("replaced.zip", replaced),
        });
    } catch (error) {
      refuse(`${messageOf(error)}. Nothing was changed.`);
    }
  };
  useDrop((files) => void open(...files));

  const notices = (
    <>
      {refusal && (
        <p className="notice whole-row" role="alert">
          {refusal}
        </p>
      )}
      {dialog}
    </>
  );
  return { open, ask, refuse, notices };
}
