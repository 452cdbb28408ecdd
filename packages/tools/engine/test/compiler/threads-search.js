// Bundled and run by threads.test.js of the integration tests, as the leading thread and as each of the others.

import { isMainThread, Worker, workerData } from "node:worker_threads";
import { check, finished, modelOf } from "../../src/index.ts";
import { typecheck } from "@b-machines/language";
import { assistantFor } from "../../src/explorer/workers/assist.ts";
import { SHARING } from "../../src/explorer/workers/crew.ts";

// Each pile is an interned set of large integers, inside an interned pair.
const text = `MACHINE Piles
  DEFINITIONS pileOf(count) == {2 ** 40 + count, -1}; sizeOf(place) == max(pile(place)) - 2 ** 40
  VARIABLES pile INVARIANT pile : -3..2 --> POW(INTEGER)
  INITIALISATION pile := (-3..2) * {pileOf(0)} <+ {0 |-> pileOf(20)}
  OPERATIONS move(aa, bb) = PRE aa : -3..2 & bb : -3..2 & aa /= bb & sizeOf(aa) > 0
    THEN pile := pile <+ {aa |-> pileOf(sizeOf(aa) - 1), bb |-> pileOf(sizeOf(bb) + 1)} END
  END`;
const { specification } = await typecheck({ file: "Piles.mch", text });
const model = modelOf(specification);
const [READY, TURNS] = [0, 1];

if (isMainThread) {
  SHARING.thread = 1;
  const flags = new Int32Array(new SharedArrayBuffer(8));
  let started = 0;
  const start = (brief) => {
    new Worker(new URL(import.meta.url), { workerData: { brief, flags } });
    Atomics.wait(flags, READY, started++, 60_000);
  };
  const { verdict, states, transitions } = finished(check(model, { workers: { count: 5, start } }));
  console.log(JSON.stringify({ verdict, states, transitions, assisted: flags[TURNS] }));
} else {
  const { brief, flags } = workerData;
  const { board, takeOne } = assistantFor(model, {}, brief);
  Atomics.add(flags, READY, 1);
  Atomics.notify(flags, READY);
  while (board.waitForOffer()) if (takeOne() > 0) Atomics.add(flags, TURNS, 1);
}
