// Holds the prover to the search on many generated inputs: node many-proofs.js ledgers|refinements FIRST COUNT

import { randomLedger } from "../test/random-ledgers.js";
import { randomDevelopment } from "../test/refinements/developments.js";
import { examine } from "../test/whole-specifications.js";

const generate = { ledgers: randomLedger, refinements: randomDevelopment }[process.argv[2]];
if (!generate) throw new Error("give ledgers or refinements, the first seed, and how many");
const [first = 0, count = 100] = process.argv.slice(3).map(Number);
const tally = {};
for (let seed = first; seed < first + count; seed++) {
  const { disagreements, text, proof, search } = await examine(seed, generate);
  const key = `search ${search.verdict}, proof ${proof.verdict}`;
  tally[key] = (tally[key] ?? 0) + 1;
  if (disagreements.length === 0) continue;
  console.log(text, disagreements);
  process.exitCode = 1;
}
console.log(tally);
