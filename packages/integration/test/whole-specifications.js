// What each tool makes of one seeded specification, and where they disagree.

import { loadTrace, saveTrace } from "@b-machines/kernel";
import { modelOf } from "@b-machines/tools/evaluator";
import { check } from "@b-machines/tools/explorer";
import { gather, typecheck } from "@b-machines/tools/language";
import { z3 } from "@b-machines/tools/node";
import { prove } from "@b-machines/tools/prover";
import { randomSpecification } from "./random-specifications.js";

const MAX_STATES = 3000;
/** A tenth of the default, since an obligation that is given up shows nothing here. */
const EFFORT = 200_000;

async function read(files, main) {
  const find = async (name) => files.find(({ file }) => file === name);
  const { specification, diagnostics } = await typecheck(await find(main), { find });
  if (specification) return specification;
  throw new Error(`${JSON.stringify(diagnostics)}\n${files.map(({ text }) => text).join("\n")}`);
}

function searched(specification, overrides, compile) {
  const model = modelOf(specification, {}, overrides);
  const slices = check(model, { overrides, compile, deadlock: false, maxStates: MAX_STATES });
  for (;;) {
    const { done, value } = slices.next();
    if (done) return { ...value, model };
  }
}

const summaryOf = ({ verdict, states, transitions, fault }) =>
  `${verdict} in ${states} states and ${transitions} transitions${fault ? ` (${fault.kind})` : ""}`;

export async function examine(seed, generate = randomSpecification) {
  const { files, overrides, expected } = generate(seed);
  const main = files.at(-1).file;
  const specification = await read(files, main);
  const exported = await gather(specification, overrides);
  const plain = searched(specification, overrides, false);
  const options = { solver: z3, overrides, effort: EFFORT, strengthen: seed % 5 === 0, seconds: 1 };
  const proof = await prove(specification, options);

  const disagreements = Object.entries({
    "compiled, it": searched(specification, overrides, true),
    "exported, it": searched(await read(exported, main), {}, false),
  })
    .filter(([, other]) => summaryOf(other) !== summaryOf(plain))
    .map(([how, other]) => `it ${summaryOf(plain)}, but ${how} ${summaryOf(other)}`);
  if (proof.verdict === "holds" && plain.verdict === "fails")
    disagreements.push(`it is proved, but ${plain.fault.message}`);
  // A machine below the main one is proved for more than the main one asks of it.
  const reached = proof.obligations.find(
    ({ machine, counterexample: found }) =>
      machine === specification.name &&
      found?.trace &&
      Object.values(found.sets).every((size) => size === 2),
  );
  if (reached && plain.verdict === "holds")
    disagreements.push(`it holds, but "${reached.name}" is refuted in a reachable state`);
  // A generator of refinements works out for itself what the verdicts should be.
  if (expected && plain.verdict !== (expected.isReachablyWrong ? "fails" : "holds"))
    disagreements.push(`it ${summaryOf(plain)}, and should not`);
  if (
    expected &&
    proof.verdict === (expected.isWrong ? "holds" : "fails") &&
    !proof.additions?.length
  )
    disagreements.push(`its proof ${proof.verdict}, and should not`);
  const way = plain.fault?.trace;
  if (way && loadTrace(plain.model, saveTrace(way)).trace.length !== way.length)
    disagreements.push("its counterexample does not replay");

  const text = `// seed ${seed}, with ${JSON.stringify(overrides)}\n${files.map((each) => each.text).join("\n")}`;
  return { text, main, exported, overrides, search: plain, proof, disagreements };
}
