import { describeTurn, describeWin, jumpsOf } from "@b-machines/snakes";
import { Figures, Log } from "../game/cards.tsx";
import { GameLayout } from "../game/layout.tsx";
import { useSession } from "../game/session.tsx";
import { Board } from "./board.tsx";
import { Throwing } from "./dice.tsx";
import { gameSlot } from "./slot.ts";
import { Token } from "./token.tsx";

const LOG_LENGTH = 200;

export default function Snakes() {
  const session = useSession(gameSlot);
  const { play, isLookingBack } = session;
  const match = session.match.rewoundTo(session.step);
  const { board, statistics, visited, isWon } = match;
  const turns = match.recentTurns(LOG_LENGTH);
  const turn = turns.at(-1);
  const canThrow = !isWon && !isLookingBack;
  const canUndo = !isLookingBack && match.canUndo;

  const restart = () => play((before) => before.newGame());

  return (
    <GameLayout
      title="Snakes and Ladders"
      session={session}
      isOver={isWon}
      status={
        <>
          <strong>{isWon ? describeWin(match) : `You are on square ${statistics.square}`}</strong>{" "}
          <span>
            {turn
              ? describeTurn(turn, board)
              : `Get to ${board.lastSquare}, by an exact throw or by a ladder.`}
          </span>
        </>
      }
      actions={
        <>
          <button
            className={isWon ? "primary" : undefined}
            onClick={() => (turn ? session.leave(restart) : restart())}
          >
            New game
          </button>
          <button
            aria-disabled={!canUndo}
            onClick={() => canUndo && play((before) => before.undo())}
          >
            Undo
          </button>
          <a className="button" href="#/snakes/board">
            Edit board
          </a>
        </>
      }
    >
      <div className="table">
        <Board lastSquare={board.lastSquare} jumps={jumpsOf(board)} visited={visited}>
          {(layout) => <Token layout={layout} square={statistics.square} turn={turn} />}
        </Board>
        <div className="side">
          <Throwing
            turn={turn}
            count={session.step}
            onThrow={
              canThrow
                ? (face) => play((before) => (face ? before.move(face) : before.throwDice()))
                : undefined
            }
          />
          <section className="card" aria-label="Statistics">
            <Figures
              figures={{
                Square: statistics.square,
                Turns: statistics.turnCount,
                Snakes: statistics.snakeCount,
                Ladders: statistics.ladderCount,
              }}
            />
          </section>
        </div>
      </div>
      <div className="pair">
        <Log
          entries={turns.map((each) => ({
            text: describeTurn(each, board),
            isNotable: each.report !== "normal_square",
          }))}
        />
        <section className="card">
          <h2>Squares visited</h2>
          <p className="path" tabIndex={0}>
            {visited.length > LOG_LENGTH && "… → "}
            {visited.slice(-LOG_LENGTH).join(" → ")}
          </p>
        </section>
      </div>
    </GameLayout>
  );
}
