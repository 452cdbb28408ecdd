// How many mutants of the two games a comparison tells from the original, at full size, within ten seconds each.
// With an argument it runs one group: `tuning`, `held-out` or `deep`. A second one picks mutants by their labels.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { compare, modelOf } from "@b-machines/engine";
import { edited } from "@b-machines/language";
import { typecheckFile } from "@b-machines/language/node";
import { mutantsOf } from "@b-machines/scenarios";
import { DEEP_FAULTS } from "./deep-faults.js";

const SECONDS = 10;
const GAMES = {
  BattleshipsGame: "../machines/battleships-game/BattleshipsGame.mch",
  SnakesLadders: "../machines/snakes-ladders/SnakesLadders.mch",
};
const [onlyGroup, pattern = ""] = process.argv.slice(2).filter((each) => each !== "--");

const isHeldOut = (label) => createHash("sha256").update(label).digest().readUInt32BE() % 3 === 0;

function* changesTo(original) {
  const machines = original.machines.map(({ name }) => name);
  for (const { file, line, column, before, after, specification } of mutantsOf(
    original,
    machines,
  )) {
    const label = `${basename(file)}:${line}:${column} ${before} => ${after}`.replace(/\s+/g, " ");
    yield { group: isHeldOut(label) ? "held-out" : "tuning", label, specification };
  }
  for (const [game, label, machine, before, after] of DEEP_FAULTS) {
    if (game !== original.name) continue;
    const file = original.files.find((each) => basename(each) === `${machine}.mch`);
    const text = readFileSync(file, "utf8");
    const at = text.lastIndexOf(before);
    const changed = text.slice(0, at) + after + text.slice(at + before.length);
    const specification = async () => {
      const { specification } = await edited(original, { file, text: changed });
      if (at < 0 || !specification) throw new Error(`cannot plant: ${label}`);
      return specification;
    };
    yield { group: "deep", label, specification };
  }
}

/** The time is the processor's, which other work on the computer does not lengthen much. */
function outcomeOf(original, mutant) {
  const [cpuBefore, start] = [process.cpuUsage(), performance.now()];
  const cpu = () => Object.values(process.cpuUsage(cpuBefore)).reduce((a, b) => a + b) / 1e6;
  const slices = compare({ model: modelOf(original) }, { model: modelOf(mutant) });
  let next = slices.next();
  for (let count = 1; !next.done; count++)
    next = slices.next(count % 64 === 0 && cpu() > SECONDS ? "time" : undefined);
  const { verdict, difference, extension, relation } = next.value;
  const kind =
    verdict === "fails"
      ? difference.call
        ? "differs"
        : "cannot start"
      : extension
        ? "takes more"
        : (relation ?? "undecided");
  const calls = difference?.call ? difference.trace.length + 1 : 0;
  return { kind, calls, cpu: cpu(), wall: (performance.now() - start) / 1000 };
}

const groups = new Map();
for (const file of Object.values(GAMES)) {
  const { specification: original } = await typecheckFile(resolve(file));
  for (const { group, label, specification } of changesTo(original)) {
    if ((onlyGroup && group !== onlyGroup) || !new RegExp(pattern).test(label)) continue;
    const mutant = await specification();
    if (!mutant) continue;
    const outcome = outcomeOf(original, mutant);
    groups.set(group, [...(groups.get(group) ?? []), outcome]);
    const { kind, calls, cpu } = outcome;
    if (group === "deep" || cpu > 3 || !["differs", "cannot start"].includes(kind))
      console.log(`${kind.padEnd(10)} ${cpu.toFixed(1)} s, ${calls} calls: ${label}`);
  }
}

for (const [group, outcomes] of groups) {
  const counts = [...new Set(outcomes.map(({ kind }) => kind))].map(
    (kind) => `${kind} ${outcomes.filter((each) => each.kind === kind).length}`,
  );
  const spreadOf = (measure) => {
    const all = outcomes.filter(({ kind }) => kind === "differs").map((each) => each[measure]);
    all.sort((a, b) => a - b);
    return `median ${all[all.length >> 1]?.toFixed(1)}, most ${all.at(-1)?.toFixed(1)}`;
  };
  console.log(`\n${group}, ${outcomes.length} mutants: ${counts.join(", ")}`);
  console.log(
    `  to find and shorten a difference, in seconds of the processor: ${spreadOf("cpu")}`,
  );
  console.log(`  by the clock: ${spreadOf("wall")}; calls in it: ${spreadOf("calls")}`);
}
