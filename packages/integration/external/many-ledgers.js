// Holds the prover to the search on many machines that count: node many-ledgers.js FIRST COUNT

import { randomLedger } from "../test/random-ledgers.js";
import { examine } from "../test/whole-specifications.js";

const [first = 0, count = 100] = process.argv.slice(2).map(Number);
const tally = {};
for (let seed = first; seed < first + count; seed++) {
  const { disagreements, text, proof, search } = await examine(seed, randomLedger);
  const key = `search ${search.verdict}, proof ${proof.verdict}`;
  tally[key] = (tally[key] ?? 0) + 1;
  if (disagreements.length === 0) continue;
  console.log(text, disagreements);
  process.exitCode = 1;
}
console.log(tally);
