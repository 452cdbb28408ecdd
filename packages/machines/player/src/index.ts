import { Fleet } from "@b-machines/fleet";
import { Grid, SQUARE } from "@b-machines/grid";
import { BOOL, FIN, machine, NATURAL, pair, setFrom, setOf } from "@b-machines/kernel";

/** One side of a game: a fleet that is deployed once, and a count of the shots fired. */
export const Player = machine("Player")
  .sees(Grid)
  .includes(Fleet)
  .promotes("Sink")
  .variables({ deployed: BOOL, shots: NATURAL })
  .invariant({
    noShipsBeforeDeploying: ({ deployed, afloat }) => deployed || afloat.size === 0,
    noShotsBeforeDeploying: ({ deployed, shots }) => deployed || shots === 0,
  })
  .initialisation(() => ({ deployed: false, shots: 0 }))
  .operation("Deploy", {
    params: { ships: FIN(SQUARE) },
    pre: ({ ships, squares, deployed }) => ships.isSubsetOf(squares) && !deployed,
    body: ({ ships, Place }, assign) => {
      Place({ ships });
      assign({ deployed: true });
    },
    samples: ({ squares }) => [
      { ships: setFrom(squares.elements.slice(0, 2)) },
      { ships: setOf(pair(0, 0)) },
    ],
  })
  .operation("Fire", {
    pre: ({ deployed }) => deployed,
    body: ({ shots }, assign) => assign({ shots: shots + 1 }),
  })
  .end();
