import { Grid, SQUARE } from "@b-machines/grid";
import { FIN, machine, pair, setFrom, setOf } from "@b-machines/kernel";

/** The squares on which one side's ships are still afloat. It does not know how many there are. */
export const Fleet = machine("Fleet")
  .sees(Grid)
  .variables({ afloat: FIN(SQUARE) })
  .invariant({ onGrid: ({ afloat, squares }) => afloat.isSubsetOf(squares) })
  .initialisation(() => ({ afloat: setOf() }))
  .operation("Place", {
    params: { ships: FIN(SQUARE) },
    pre: ({ ships, squares }) => ships.isSubsetOf(squares),
    body: ({ ships }, assign) => assign({ afloat: ships }),
    samples: ({ squares }) => [
      { ships: setFrom(squares.elements.slice(0, 2)) },
      { ships: setOf(pair(0, 0)) },
    ],
  })
  .operation("Sink", {
    params: { target: SQUARE },
    pre: ({ target, afloat }) => afloat.has(target),
    body: ({ target, afloat }, assign) => assign({ afloat: afloat.without(target) }),
    samples: ({ squares }) => squares.elements.map((target) => ({ target })),
  })
  .end();
