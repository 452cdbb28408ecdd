import {
  BattleshipsGame,
  describeShot,
  describeWin,
  enemyOf,
  Match,
  namesAgainst,
  OPPONENTS,
  secretsFrom,
  type Names,
  type Opponent,
  type Square,
} from "@b-machines/battleships";
import { startTrace } from "@b-machines/kernel";
import { useState } from "react";
import { GameLayout, Log } from "../game/layout.tsx";
import { useSession } from "../game/session.tsx";
import { matchSlot } from "../game/stored-match.ts";
import { Fleets } from "./fleets.tsx";
import { HandOver } from "./hand-over.tsx";

const slot = matchSlot("battleships", BattleshipsGame, (trace, saved) =>
  Match.from(trace, {}, saved),
);

const LABELS: Record<Opponent, string> = {
  random: "Computer, at random",
  scan: "Computer, row by row",
  human: "Two people",
};
const LOG_LENGTH = 400;

const isUnderWay = ({ phase, trace, view }: Match) =>
  phase !== "over" && (trace.length > 0 || (view.sides.player1.ships?.size ?? 0) > 0);

export default function Battleships() {
  const session = useSession(slot, isUnderWay);
  const { match, step, isLookingBack, play } = session;
  const { phase, player, settings } = match;
  const names = namesAgainst(settings.opponent);
  // Only the match that this tab's player asked to see is shown, so a reload or another tab's move hides it again.
  const [shown, show] = useState<Match>();
  const [hasPlayed, setPlayed] = useState(false);
  const isHidden = settings.opponent === "human" && isUnderWay(match) && shown !== match;
  const view = match.viewAt(step);

  const move = (make: (before: Match) => Match) => {
    setPlayed(true);
    play((before) => {
      const after = make(before);
      if (after.player === before.player) show(after);
      return after;
    });
  };
  const pick = (square: Square) =>
    move((before) => (phase === "deploying" ? before.place([square]) : before.shoot(square)));
  const start = (opponent: Opponent) =>
    session.replace({ match: Match.from(startTrace(BattleshipsGame), { opponent }) });
  const target = phase === "deploying" ? player : enemyOf(player);
  const canUndo = !isHidden && !isLookingBack && match.canUndo;

  return (
    <GameLayout
      title="Battleships"
      session={session}
      isOver={phase === "over"}
      secrets={secretsFrom(isHidden ? undefined : match.view)}
      status={<Status match={match} names={names} isHidden={isHidden} />}
      actions={
        <>
          <select
            aria-label="Opponent"
            value={settings.opponent}
            onChange={({ target }) => start(OPPONENTS[target.selectedIndex] ?? "random")}
          >
            {OPPONENTS.map((each) => (
              <option key={each} value={each}>
                {LABELS[each]}
              </option>
            ))}
          </select>
          <button
            className={phase === "over" ? "primary" : undefined}
            onClick={() => start(settings.opponent)}
          >
            New game
          </button>
          <button
            aria-disabled={!canUndo}
            onClick={() => canUndo && move((before) => before.undo())}
          >
            Undo
          </button>
        </>
      }
    >
      {isHidden ? (
        <HandOver
          to={names[player]}
          onReady={() => {
            setPlayed(true);
            show(match);
          }}
        />
      ) : (
        <Fleets
          view={view}
          names={names}
          active={phase === "over" || isLookingBack ? undefined : target}
          leading={target}
          onPick={pick}
          focusKey={hasPlayed ? `${phase} ${player}` : undefined}
          tools={
            phase === "deploying" &&
            !isLookingBack && (
              <button
                className="primary wide"
                onClick={() => move((before) => before.placeAtRandom())}
              >
                Place at random
              </button>
            )
          }
        />
      )}
      <Log
        entries={view.shots
          .slice(-LOG_LENGTH)
          .map((shot) => ({ text: describeShot(shot, names), isNotable: shot.hit }))}
      />
    </GameLayout>
  );
}

function Status({
  match: { view, phase, player, settings },
  names,
  isHidden,
}: {
  match: Match;
  names: Names;
  isHidden: boolean;
}) {
  const isPair = settings.opponent === "human";
  const news = view.shots
    .slice(isPair ? -1 : -2)
    .map((shot) => describeShot(shot, names))
    .join(" ");
  const addressed = (words: string) =>
    isPair ? `${names[player]}, ${words}` : words.charAt(0).toUpperCase() + words.slice(1);
  const placed = view.sides[player].ships?.size ?? 0;
  const [headline, detail] = view.winner
    ? [describeWin(view, view.winner, names), "Both fleets are now shown."]
    : isHidden
      ? [`${names[player]} is next`, news || "The ships are hidden."]
      : phase === "deploying"
        ? [
            addressed(`place ship ${placed + 1} of ${view.fleetSize}`),
            "A ship takes one square. Choose one on your own grid.",
          ]
        : [
            addressed("choose a square to fire at"),
            news || "The first to sink the whole fleet wins.",
          ];
  return (
    <>
      <strong>{headline}</strong> <span>{detail}</span>
    </>
  );
}
