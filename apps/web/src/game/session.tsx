// What every game's page does with its match: moves, looking back, saves, and asking before a loss.

import { excerpt } from "@b-machines/kernel";
import { useState, type ReactNode } from "react";
import { useConfirmation } from "../shell/confirm.tsx";
import { MAX_SAVE_MEBIBYTES, messageOf, textOf } from "../storage/files.tsx";
import { downloadFrom, StorageNotice, useSlot } from "../storage/notice.tsx";
import type { Slot } from "../storage/slot.ts";
import type { Playable, Saved } from "./stored-match.ts";

export interface Session<M> {
  readonly match: M;
  /** How many of the trace's calls are being shown. */
  readonly step: number;
  readonly isLookingBack: boolean;
  readonly lookAt: (step: number) => void;
  /** A move that the match refuses is explained, and changes nothing. */
  readonly play: (move: (match: M) => M) => void;
  readonly replace: (saved: Saved<M>, then?: () => void) => void;
  /** Does something that ends the match, after a question if it is under way. */
  readonly leave: (onYes: () => void) => void;
  readonly download: () => void;
  readonly upload: (file: File) => Promise<void>;
  /** Refusals, trouble with storage, and any question. */
  readonly notices: ReactNode;
}

export function useSession<M extends Playable & { readonly isUnderWay: boolean }>(
  slot: Slot<Saved<M>>,
): Session<M> {
  const { value } = useSlot(slot);
  const { match } = value;
  // Each belongs to one match, so it lapses with the next move, whichever tab makes it.
  const [looking, setLooking] = useState<{ match: M; step: number }>();
  const [refusal, setRefusal] = useState<{ match: M; message: string }>();
  const [dialog, ask] = useConfirmation();
  const step = looking?.match === match ? looking.step : match.trace.length;
  const download = () => downloadFrom(slot);

  const leave = (onYes: () => void) => {
    if (!slot.getSnapshot().value.match.isUnderWay) onYes();
    else
      ask({
        title: "Leave this game?",
        consequence: "It is not finished, and will be gone unless you download it.",
        yes: "Leave it",
        onYes,
        onDownload: download,
      });
  };

  const replace: Session<M>["replace"] = (saved, then) =>
    leave(() => {
      slot.set(saved);
      then?.();
    });

  return {
    match,
    step,
    isLookingBack: step < match.trace.length,
    lookAt: (wanted) =>
      setLooking({ match, step: Math.max(0, Math.min(wanted, match.trace.length)) }),
    play(move) {
      try {
        slot.set({ ...value, match: move(match) });
      } catch (error) {
        setRefusal({ match, message: messageOf(error) });
      }
    },
    replace,
    leave,
    download,
    async upload(file) {
      try {
        replace(slot.format.parse(await textOf(file, MAX_SAVE_MEBIBYTES)));
      } catch (error) {
        setRefusal({ match, message: `${excerpt(file.name)} was not opened: ${messageOf(error)}` });
      }
    },
    notices: (
      <>
        <StorageNotice slot={slot} noun="game" />
        {refusal?.match === match && (
          <p className="notice toast" role="alert">
            {refusal.message}
          </p>
        )}
        {dialog}
      </>
    ),
  };
}
