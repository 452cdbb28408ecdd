import { useSyncExternalStore } from "react";
import { useConfirmation } from "../shell/confirm.tsx";
import { download } from "./files.tsx";
import type { Slot, Snapshot, Trouble } from "./slot.ts";

export const useSlot = <T,>(slot: Slot<T>): Snapshot<T> =>
  useSyncExternalStore(slot.subscribe, slot.getSnapshot);

export function downloadFrom<T>({ format, getSnapshot }: Slot<T>): void {
  download(format.fileName, format.print(getSnapshot().value));
}

/** Says so while a `noun`, such as a game, is not being stored, and offers the ways out. */
export function StorageNotice<T>({ slot, noun }: { slot: Slot<T>; noun: string }) {
  const { trouble } = useSlot(slot);
  const [dialog, ask] = useConfirmation();
  if (!trouble) return null;
  const held = "held" in trouble ? trouble.held : undefined;
  const downloadHeld = () => download(`stored-${slot.format.fileName}`, held ?? "");
  const replace = () =>
    ask({
      title: `Replace the stored ${noun}?`,
      consequence: `The stored ${noun} will be gone, unless you download it.`,
      yes: "Replace it",
      onYes: () => slot.overwrite(),
      onDownload: downloadHeld,
    });
  return (
    <div className="notice" role="alert">
      <p>
        <strong>This {noun} is not being stored.</strong> {explanationOf(trouble, noun)}
      </p>
      <div className="buttons">
        <button onClick={() => downloadFrom(slot)}>Download this {noun}</button>
        {held !== undefined && <button onClick={downloadHeld}>Download the stored data</button>}
        {trouble.kind === "conflict" && (
          <button onClick={() => slot.revert()}>Go on with the other tab's</button>
        )}
        {held !== undefined && <button onClick={replace}>Store this {noun} instead</button>}
      </div>
      {dialog}
    </div>
  );
}

function explanationOf(trouble: Trouble, noun: string): string {
  switch (trouble.kind) {
    case "disabled":
      return "The browser's storage is turned off, so download it before you leave.";
    case "full":
      return "The browser's storage is full, so download it before you leave.";
    case "cleared":
      return "The browser's storage was cleared. Your next change stores it again.";
    case "conflict":
      return `Another tab has stored a different ${noun} meanwhile, which is left as it is.`;
    case "unreadable":
      return `The ${noun} that was stored before cannot be opened, and is left as it is: ${trouble.reason}`;
  }
}
