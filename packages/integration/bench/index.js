import { BattleshipsGame } from "@b-machines/battleships-game";
import { loadTrace, pair, saveTrace, setOf, startTrace } from "@b-machines/kernel";
import { SnakesLadders } from "@b-machines/snakes-ladders";
import { BM, compare, node } from "./timing.js";

function battleshipsSave(shots) {
  let trace = startTrace(BattleshipsGame);
  const { operations } = trace.setup;
  const ships = setOf(pair(1, 1), pair(2, 1), pair(3, 1));
  trace = trace.record(operations.Player1_DeployFleet(trace.state, { ships }));
  trace = trace.record(operations.Player2_DeployFleet(trace.state, { ships }));
  for (let shot = 0; shot < shots; shot++) {
    const shoot = shot % 2 === 0 ? operations.Player1_ShootsAt : operations.Player2_ShootsAt;
    trace = trace.record(shoot(trace.state, { target: pair(1 + (shot % 10), 2 + (shot % 9)) }));
  }
  return saveTrace(trace);
}

/** From 13, a three goes down the snake to 13 again, so the visited list grows at every move. */
function snakesSave(moves) {
  let trace = startTrace(SnakesLadders);
  for (let move = 0; move < moves; move++) {
    trace = trace.record(trace.setup.operations.Move(trace.state, { dice: move < 2 ? 6 : 3 }));
  }
  return saveTrace(trace);
}

compare("bm --help against node -e 0", {
  measured: () => node([BM, "--help"]),
  baseline: () => node(["-e", "0"]),
  atMost: 2,
  rounds: 41,
});

for (const [title, machine, saveOf] of [
  ["Battleships shots", BattleshipsGame, battleshipsSave],
  ["Snakes and Ladders moves", SnakesLadders, snakesSave],
]) {
  const [long, short] = [100_000, 10_000].map(saveOf);
  compare(`replaying 100,000 ${title} against 10,000`, {
    measured: () => loadTrace(machine, long),
    baseline: () => loadTrace(machine, short),
    atMost: 12,
    rounds: 5,
  });
}
