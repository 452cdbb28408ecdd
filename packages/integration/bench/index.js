// npm run bench -- [FOLDER] [--limit SECONDS] [--rounds N] [--peers TLC,ProB] [--only PART]

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { SMALL_BATTLESHIPS, SMALL_BOARD } from "../test/small.js";
import { ROOT } from "../test/workspace.js";
import { liveness } from "./liveness.js";
import { sideBySide } from "./side-by-side.js";
import { BM, node } from "./timing.js";
import { workers } from "./workers.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    limit: { type: "string", default: "600" },
    rounds: { type: "string", default: "5" },
    peers: { type: "string", default: "TLC,ProB" },
    only: { type: "string" },
  },
});
const [folder] = positionals;
const options = { limit: Number(values.limit), rounds: Number(values.rounds) };

function refuse(message) {
  console.error(message);
  process.exit(2);
}
if (!(options.limit > 0 && options.rounds >= 1))
  refuse("--limit and --rounds take positive numbers.");
const PARTS = ["checkers", "constraints", "faults", "liveness", "ratios", "typing", "workers"];
if (values.only && !PARTS.includes(values.only)) refuse(`--only takes one of ${PARTS.join(", ")}.`);
const peers = values.peers.split(",");
if (peers.some((name) => name !== "TLC" && name !== "ProB"))
  refuse("--peers takes TLC, ProB or TLC,ProB.");
const parts = values.only ? [values.only] : folder ? ["checkers"] : PARTS;

function machinesIn(path) {
  let names = [];
  try {
    names = readdirSync(path).filter((name) => name.endsWith(".mch"));
  } catch (error) {
    refuse(error.message);
  }
  if (names.length === 0) refuse(`There is no .mch file in ${path}.`);
  return names.map((name) => join(path, name));
}

function ownMachines(scratch) {
  const small = { BattleshipsSmall: SMALL_BATTLESHIPS, SnakesLaddersSmall: SMALL_BOARD };
  const instances = Object.entries(small).map(([name, constants]) => {
    const sets = Object.entries(constants).map(([constant, value]) => `--set=${constant}=${value}`);
    node([BM, "export", name, join(scratch, name), ...sets]);
    return join(scratch, name, `${name}.mch`);
  });
  return [...instances, ...machinesIn(join(ROOT, "examples/checking"))];
}

function table(files, peers) {
  const disputed = sideBySide(files, options, { peers });
  if (disputed.length === 0) return;
  console.error(`The counts of states differ on ${disputed.join(", ")}.`);
  process.exitCode = 1;
}

if (parts.includes("checkers")) {
  const scratch = mkdtempSync(join(tmpdir(), "bm-bench-"));
  process.once("exit", () => rmSync(scratch, { recursive: true }));
  table(folder ? machinesIn(resolve(folder)) : ownMachines(scratch), peers);
}
if (parts.includes("constraints"))
  table(machinesIn(resolve(folder ?? join(ROOT, "examples/constraints"))), ["ProB"]);
if (parts.includes("faults")) await import("./planted.js");
if (parts.includes("liveness")) liveness(options);
if (parts.includes("workers"))
  workers(machinesIn(resolve(folder ?? join(import.meta.dirname, "machines/large"))), options);
if (parts.includes("typing")) await import("./typing.js");
if (parts.includes("ratios")) {
  await import("./scaling.js");
  await import("./ratios.js");
  await import("./generated.js");
  await import("./classes.js");
}
