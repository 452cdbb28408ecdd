import { Board } from "@b-machines/board";
import { apply, between, dom, machine, NATURAL1, sequenceFrom, setFrom } from "@b-machines/kernel";
import { DICE, MOVE_REPORT, SnakesLadders } from "@b-machines/snakes-ladders";

interface Seats<Seat> {
  readonly p1: Seat;
  readonly p2: Seat;
  readonly p3: Seat;
  readonly p4: Seat;
}

type Racers = Seats<{ readonly position: number }>;

const positions = ({ p1, p2, p3, p4 }: Racers) =>
  sequenceFrom([p1, p2, p3, p4].map(({ position }) => position));

const winners = (scope: Racers & { readonly lastSquare: number }) =>
  dom(setFrom(positions(scope).elements.filter(({ second }) => second === scope.lastSquare)));

/** Snakes and Ladders for two to four, who take turns on one board. The first on the last square wins. */
export const Race = machine("Race")
  .sees(Board)
  .includes("p1", SnakesLadders)
  .includes("p2", SnakesLadders)
  .includes("p3", SnakesLadders)
  .includes("p4", SnakesLadders)
  .constant("numberOfPlayers", between(2, 4), 2)
  .properties({ roomToRace: ({ lastSquare }) => lastSquare > 1 })
  .variables({ turn: between(1, 4) })
  .invariant({
    turnIsAPlayers: ({ turn, numberOfPlayers }) => turn <= numberOfPlayers,
    absentNeverMove: ({ p3, p4, numberOfPlayers }) =>
      (numberOfPlayers >= 3 || p3.turns === 0) && (numberOfPlayers >= 4 || p4.turns === 0),
    turnsAreFair: ({ p1, p2, p3, p4, turn, numberOfPlayers }) => {
      const fair = (earlier: number, later: number, player: number) =>
        player > numberOfPlayers || earlier === later + (turn === player ? 1 : 0);
      return (
        fair(p1.turns, p2.turns, 2) && fair(p2.turns, p3.turns, 3) && fair(p3.turns, p4.turns, 4)
      );
    },
    atMostOneWinner: (scope) => winners(scope).size <= 1,
  })
  .initialisation(() => ({ turn: 1 }))
  .operation("Throw", {
    params: { dice: DICE },
    outputs: { report: MOVE_REPORT, square: NATURAL1 },
    body: (scope, assign) => {
      const { dice, turn, p1, p2, p3, p4, numberOfPlayers } = scope;
      if (winners(scope).size > 0)
        return { report: "game_already_won", square: apply(positions(scope), turn) };
      assign({ turn: (turn % numberOfPlayers) + 1 });
      return (turn === 1 ? p1 : turn === 2 ? p2 : turn === 3 ? p3 : p4).Move({ dice });
    },
  })
  .operation("PositionOf", {
    params: { player: between(1, 4) },
    outputs: { square: NATURAL1 },
    pre: ({ player, numberOfPlayers }) => player <= numberOfPlayers,
    body: (scope) => ({ square: apply(positions(scope), scope.player) }),
  })
  .operation("Winner", {
    outputs: { winner: between(0, 4) },
    body: (scope) => ({ winner: Math.max(0, ...winners(scope)) }),
  })
  .end();
