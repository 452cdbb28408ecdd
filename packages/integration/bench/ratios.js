import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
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
    rounds: 11,
  });
}

compare("type-checking the six machines against node -e 0", {
  measured: () =>
    node([BM, "typecheck", ..."Grid Fleet Player BattleshipsGame Board SnakesLadders".split(" ")]),
  baseline: () => node(["-e", "0"]),
  atMost: 6,
  rounds: 21,
});

// A whole process that only loads z3-solver and initialises it, where the command finds it.
const startZ3 = () => node(["-e", 'require("z3-solver").init()'], { cwd: dirname(BM) });
const examples = join(import.meta.dirname, "../../../examples/hoare/row-scan");

for (const name of ["scan", "terminates", "no-invariant"]) {
  compare(`bm hoare ${name}.hoare against starting Z3`, {
    measured: () => node([BM, "hoare", join(examples, `${name}.hoare`)]),
    baseline: startZ3,
    atMost: 2,
    rounds: 11,
  });
}

compare("proving the six machines against starting Z3", {
  // Each proof includes the machines below.
  measured: () =>
    ["BattleshipsGame", "SnakesLadders"].forEach((name) => node([BM, "prove", name, "--no-cache"])),
  baseline: startZ3,
  atMost: 7,
  rounds: 11,
});

const folder = mkdtempSync(join(tmpdir(), "bm-bench-"));
function proveTable(rows) {
  const table = Array.from({ length: rows }, (_, n) => `${n + 1} |-> ${1 + ((n * 37) % rows)}`);
  const file = join(mkdtempSync(join(folder, "table-")), "Table.mch");
  writeFileSync(
    file,
    `MACHINE Table CONSTANTS next PROPERTIES next : 1..${rows} --> 1..${rows} & next = {${table}}
    VARIABLES at INVARIANT at : 1..${rows} INITIALISATION at := 1 OPERATIONS Step = at := next(at) END`,
  );
  return () => node([BM, "prove", file, "--no-cache"]);
}
compare("proving with a table of 2,000 entries against 200", {
  measured: proveTable(2000),
  baseline: proveTable(200),
  atMost: 12,
  rounds: 5,
});

function typecheck(text, status = 0) {
  const file = join(mkdtempSync(join(folder, "machine-")), "Large.mch");
  writeFileSync(file, text);
  return () => node([BM, "typecheck", file], { status });
}
function counters(count) {
  const each = (text, separator) =>
    Array.from({ length: count }, (_, n) => text(`v${n}`)).join(separator);
  return `MACHINE Large VARIABLES ${each((v) => v, ",")}
    INVARIANT ${each((v) => `${v} : NATURAL`, " &\n")}
    INITIALISATION ${each((v) => `${v} := 0`, " ||\n")}
    OPERATIONS ${each((v) => `up${v}(by) = PRE by : 1..9 THEN ${v} := ${v} * 2 - by END`, ";\n")} END`;
}
function nested(depth) {
  const conjunct = `${"(1 + ".repeat(depth)}1${")".repeat(depth)} > 0`;
  return `MACHINE Large PROPERTIES ${new Array(500).fill(conjunct).join(" &\n")} END`;
}

for (const [title, measured, baseline, atMost] of [
  [
    "30,000 operations (3.4 MB) against 3,000",
    typecheck(counters(30_000)),
    typecheck(counters(3000)),
    12,
  ],
  ["formulas nested 190 deep against 19", typecheck(nested(190)), typecheck(nested(19)), 12],
  [
    "a refused nesting of 1,000 against one of 19",
    typecheck(nested(1000), 2),
    typecheck(nested(19)),
    12,
  ],
]) {
  compare(`type-checking ${title}`, { measured, baseline, atMost, rounds: 3 });
}

function script(calls) {
  const input = "Move(6)\nMove(6)\n" + "Move(3)\n".repeat(calls - 2);
  return () => {
    const save = join(mkdtempSync(join(folder, "save-")), "game");
    node([BM, "animate", "SnakesLadders", "--save", save], { input });
  };
}
compare("animating and saving 30,000 piped calls against 3,000", {
  measured: script(30_000),
  baseline: script(3000),
  atMost: 12,
  rounds: 5,
});
const games = join(import.meta.dirname, "../../machines");
const battleships = readFileSync(join(games, "battleships-game/BattleshipsGame.mch"), "utf8");
const rules = readFileSync(join(games, "battleships-game/BattleshipsGame.scenario"), "utf8")
  .split(/^(?=scenario )/m)
  .slice(1);
const twenty = join(folder, "twenty.scenario");
writeFileSync(twenty, Array.from({ length: 20 }, (_, n) => rules[n % rules.length]).join(""));
function marking(count) {
  const answers = mkdtempSync(join(folder, "answers-"));
  for (let n = 0; n < count; n++)
    writeFileSync(join(mkdtempSync(join(answers, "answer-")), "BattleshipsGame.mch"), battleships);
  const libraries = ["grid", "fleet", "player"].flatMap((each) => ["--lib", join(games, each)]);
  return () => node([BM, "test", twenty, "--machine", answers, ...libraries]);
}
compare("twenty scenarios on forty machines against on one", {
  measured: marking(40),
  baseline: marking(1),
  atMost: 10,
  rounds: 7,
});
rmSync(folder, { recursive: true });
