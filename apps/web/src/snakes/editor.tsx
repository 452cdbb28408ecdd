// What is edited is a board file's own text, so a draft that is not yet legal is kept like any other.

import { excerpt, startTrace } from "@b-machines/kernel";
import {
  boardFileOf,
  draftOf,
  MAX_BOARD_MEBIBYTES,
  Match,
  SnakesLadders,
  withJump,
  withoutLine,
  type BoardDraft,
} from "@b-machines/snakes";
import { useDeferredValue, useMemo, useState } from "react";
import { useSession } from "../game/session.tsx";
import { useConfirmation } from "../shell/confirm.tsx";
import { messageOf, textOf, UploadButton } from "../storage/files.tsx";
import { downloadFrom, StorageNotice, useSlot } from "../storage/notice.tsx";
import "../styles/game.css";
import { boardSlot as slot, STANDARD, standard } from "./board-slot.ts";
import { Board } from "./board.tsx";
import { heatOf, OddsCard, oddsFor, ShadingChoice, type Shading } from "./odds.tsx";
import { gameSlot } from "./slot.ts";

const MAX_SHOWN = 60;

export default function Editor() {
  const { value: text } = useSlot(slot);
  const checkedText = useDeferredValue(text);
  const draft = useMemo(() => draftOf(checkedText), [checkedText]);
  const session = useSession(gameSlot);
  const [dialog, ask] = useConfirmation();
  const [from, setFrom] = useState<number>();
  const [refusal, setRefusal] = useState<string>();

  const [shading, setShading] = useState<Shading>("turns");
  const odds = useMemo(() => oddsFor(draft), [draft]);
  /** The texts before the edits that were made with a click, which the text box cannot undo. */
  const [earlier, setEarlier] = useState<readonly string[]>([]);
  const edit = (next: string) => {
    setEarlier([...earlier, text]);
    slot.set(next);
  };
  const undo = () => {
    const last = earlier.at(-1);
    if (last !== undefined) slot.set(last);
    setEarlier(earlier.slice(0, -1));
  };
  const inPlay = boardFileOf(session.match.board);

  const replace = (next: string) => {
    setRefusal(undefined);
    const onYes = () => edit(next);
    if (text === STANDARD || text === next) onYes();
    else
      ask({
        title: "Replace this board?",
        consequence: "Your changes will be gone unless you download them.",
        yes: "Replace it",
        onYes,
        onDownload: () => downloadFrom(slot),
      });
  };
  const importFile = (file: File) =>
    textOf(file, MAX_BOARD_MEBIBYTES).then(replace, (error: unknown) =>
      setRefusal(`${excerpt(file.name)} was not opened: ${messageOf(error)}`),
    );
  const pick = (square: number) => {
    if (from !== undefined && from !== square) edit(withJump(text, from, square));
    setFrom(from === undefined ? square : undefined);
  };
  const playOn = () => {
    const { constants } = draftOf(text);
    if (constants)
      session.replace(
        { match: Match.from(startTrace(SnakesLadders, constants), {}) },
        () => (location.hash = "#/snakes"),
      );
  };

  return (
    <div className="game editor">
      <div className="heading">
        <h1>Board editor</h1>
        <div className="buttons">
          <a className="button" href="#/snakes">
            Back to the game
          </a>
          <button aria-disabled={earlier.length === 0} onClick={undo}>
            Undo
          </button>
          <button onClick={() => replace(STANDARD)}>Standard board</button>
          {![text, STANDARD].includes(inPlay) && (
            <button onClick={() => replace(inPlay)}>The game's board</button>
          )}
          <UploadButton onFile={importFile}>Import</UploadButton>
          <button onClick={() => downloadFrom(slot)}>Export</button>
        </div>
      </div>
      <StorageNotice slot={slot} noun="board" />
      {refusal && (
        <p className="notice" role="alert">
          {refusal}
        </p>
      )}
      {session.notices}
      {dialog}
      <div className="table">
        <div>
          <ShadingChoice shading={shading} onChange={setShading} />
          <Board
            heat={heatOf(odds, shading)}
            lastSquare={standard.lastSquare}
            jumps={draft.jumps.slice(0, MAX_SHOWN)}
            chosen={from}
            onPick={pick}
          />
          <p className="quiet hint">
            {from === undefined
              ? "To add a jump, click the square where it starts, or type it in the file."
              : `From ${from}: now click where it ends. Down is a snake, and up is a ladder.`}
          </p>
          <section className="card">
            <h2>Jumps</h2>
            <ul className="jumps">
              {draft.jumps.slice(0, MAX_SHOWN).map(({ kind, from, to, line, isBroken }) => (
                <li key={`${line} ${from} ${to}`} className={isBroken ? "broken" : undefined}>
                  <span aria-hidden="true">
                    {isBroken && "! "}
                    {from} {kind === "snake" ? "↘" : "↗"} {to}
                  </span>
                  <button
                    aria-label={`Remove the ${kind} from ${from} to ${to}`}
                    onClick={() => checkedText === text && edit(withoutLine(text, line))}
                  >
                    ×
                  </button>
                </li>
              ))}
            </ul>
          </section>
        </div>
        <div className="side">
          <section className="card">
            <Verdict draft={draft} />
            <button className="primary wide" aria-disabled={!draft.constants} onClick={playOn}>
              Play on this board
            </button>
            {text !== inPlay && (
              <p className="quiet hint">
                Until you press this, the game keeps the board that it has.
              </p>
            )}
          </section>
          <section className="card">
            <h2>
              <label htmlFor="board-file">Board file</label>
            </h2>
            <textarea
              id="board-file"
              aria-describedby="board-verdict"
              aria-invalid={!draft.constants}
              rows={7}
              spellCheck={false}
              value={text}
              onChange={({ target }) => {
                setEarlier([]);
                slot.set(target.value);
              }}
            />
          </section>
          <OddsCard odds={odds} />
        </div>
      </div>
    </div>
  );
}

function Verdict({ draft: { constants, diagnostics } }: { draft: BoardDraft }) {
  return (
    <div id="board-verdict" className="verdict" role="status">
      <h2>
        <span className={constants ? "true" : "false"} aria-hidden="true">
          {constants ? "✓" : "✗"}
        </span>{" "}
        {constants ? "Every property of Board holds" : "This board cannot be played yet"}
      </h2>
      {diagnostics.length > 0 && (
        <ul>
          {diagnostics.slice(0, MAX_SHOWN).map(({ line, message, severity }, index) => (
            <li key={index}>
              <b>
                {severity ? "Note" : "Error"}
                {line !== undefined && `, line ${line}`}:
              </b>{" "}
              {message}
            </li>
          ))}
          {diagnostics.length > MAX_SHOWN && <li>And {diagnostics.length - MAX_SHOWN} more.</li>}
        </ul>
      )}
    </div>
  );
}
