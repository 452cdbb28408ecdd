import { NO_SECRETS, type Secrets } from "@b-machines/match";
import type { ReactNode } from "react";
import { Hood } from "../hood/hood.tsx";
import { UploadButton } from "../storage/files.tsx";
import "../styles/game.css";
import type { Session } from "./session.tsx";
import type { Playable } from "./stored-match.ts";

interface Props<M> {
  readonly title: string;
  readonly session: Session<M>;
  /** Those that are the game's own. */
  readonly actions: ReactNode;
  /** What has just happened and what to do now. A screen reader announces it. */
  readonly status: ReactNode;
  readonly isOver: boolean;
  readonly secrets?: Secrets;
  readonly children: ReactNode;
}

/** A game, with its machines beside it. */
export function GameLayout<M extends Playable>({
  title,
  session,
  actions,
  status,
  isOver,
  secrets = NO_SECRETS,
  children,
}: Props<M>) {
  const { match, step, isLookingBack, lookAt } = session;
  return (
    <div className="beside">
      <div className="game">
        <div className="heading">
          <h1>{title}</h1>
          <div className="buttons">
            {actions}
            <button onClick={session.download}>Download save</button>
            <UploadButton onFile={session.upload}>Open save</UploadButton>
          </div>
        </div>
        {session.notices}
        <div className={`status${isOver && !isLookingBack ? " over" : ""}`}>
          <div role="status">
            {isLookingBack ? (
              <>
                <strong>Looking back</strong>
                <span>
                  This is the game after step {step} of {match.trace.length}.
                </span>
              </>
            ) : (
              status
            )}
          </div>
          {isLookingBack && (
            <button className="primary" onClick={() => lookAt(match.trace.length)}>
              Back to the game
            </button>
          )}
        </div>
        {children}
      </div>
      <Hood trace={match.trace} step={step} onStep={lookAt} secrets={secrets} />
    </div>
  );
}
