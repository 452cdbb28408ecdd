// An operation as a function that adds all its transitions from the current state.

import type { CompiledOperation } from "../evaluator/program.ts";
import { attempt, mayFail, type Compilation, type Scope } from "./compilation.ts";
import { orderedLoopsFor } from "./loops.ts";
import { Outcomes } from "./outcomes.ts";
import type { Packing } from "./packing.ts";
import { insisting, named } from "./site.ts";
import { substitution } from "./substitutions.ts";
import type { Successors } from "./successors.ts";

interface Parts {
  readonly compilation: Compilation;
  readonly packing: Packing;
  readonly successors: Successors;
}

interface Target extends Parts {
  /** The variables of the current state. */
  readonly scope: Scope;
  /** Those that have been read or written. */
  readonly used: Set<number>;
}

/** The code of a `Runnable`. */
export function runnableOf(name: string, operation: CompiledOperation, parts: Parts): string {
  const { compilation, packing, successors } = parts;
  const { script } = compilation;
  const [used, binding] = [new Set<number>(), script.newBinding()];
  const scope = packing.scopeOver(script.use(successors.from), used, binding);
  const statements = statementsOf(name, operation, { ...parts, scope, used });
  const run = script.define(`() => {${binding.mark}${statements}}`);
  const gate = packing.patternOf(requiredCodes(operation, compilation));
  return `{ run: ${run}, gate: [${gate.join()}], footprint: ${JSON.stringify(packing.masksOf(used))} }`;
}

/** The guard's tests `name = constant`, up to the first conjunct that could be ill defined. */
function requiredCodes({ arguments: { conjuncts } }: CompiledOperation, compilation: Compilation) {
  const codes = new Map<number, number>();
  for (const conjunct of conjuncts) {
    if (mayFail(conjunct)) break;
    const [left, right] = conjunct.operator === "=" ? conjunct.parts : [];
    const constant = right && compilation.constantOf(right);
    if (left?.slot === undefined || constant === undefined) continue;
    const code = compilation.codeOf(constant, compilation.codecOf(left));
    if (code !== undefined) codes.set(left.slot, code);
  }
  return codes;
}

function statementsOf(name: string, operation: CompiledOperation, target: Target): string {
  const { compilation } = target;
  const { script } = compilation;
  const { effect } = operation;
  const statements = attempt(() => {
    const { open, close, scope } = orderedLoopsFor(compilation, operation.arguments, target.scope);
    let start = "";
    const body = substitution(effect, { compilation, scope }, (made) => {
      const unset = operation.outputs.filter(({ slot }) => !made.has(slot));
      if (unset.length > 0) return `${compilation.bailOut};`;
      const { statements: values, writes } = named(compilation, [...made]);
      const record = covering(name, operation, writes, target) + added(writes, target);
      if (!effect.mayChoose) return values + record;
      const outcomes = script.use(new Outcomes(writes.size));
      start = `${outcomes}.startCall();\n`;
      const key = [...writes.values()].map(
        ({ js }, index) => `${outcomes}.key[${index}] = ${js};\n`,
      );
      return `${values}${key.join("")}if (${outcomes}.isNew()) {${record}}`;
    });
    return open + start + body + close;
  });
  return statements ?? compilation.bailOut;
}

function covering(
  operation: string,
  { outputs }: CompiledOperation,
  writes: Scope,
  target: Target,
): string {
  const { compilation, successors } = target;
  const { script } = compilation;
  const note = (index: string) =>
    `if (!${script.use(successors.isReported)}[${index}]) ${script.use(successors)}.unreported.push(${index});\n`;
  const reports = outputs.map(({ name, slot, type }) => {
    const written = writes.get(slot);
    if (type.kind !== "given" || !written) return "";
    const [first] = type.elements.map((_, code) =>
      successors.expect({ operation, outputs: { [name]: written.codec.decode(code) } }),
    );
    return note(`${first ?? 0} + ${written.js}`);
  });
  return note(`${successors.expect({ operation, outputs: {} })}`) + reports.join("");
}

function added(writes: Scope, { compilation, packing, successors, used }: Target): string {
  for (const slot of writes.keys()) used.add(slot);
  const { script } = compilation;
  const [all, from] = [script.use(successors), script.use(successors.from)];
  const { fits, words } = packing.wordsAfter(writes, from);
  const next = named(
    compilation,
    [...words].map(([word, js]) => [word, { js, codec: compilation.codecs.integer }]),
  );
  const each = (write: (word: number, js: string) => string) =>
    [...next.writes].map(([word, { js }]) => write(word, js));
  const kept = Array.from({ length: packing.width }, (_, word) => word).filter(
    (word) => !words.has(word),
  );
  // A loop costs more than a few words written out.
  const copy =
    kept.length > 4
      ? `const start = ${all}.add(), words = ${all}.words;`
      : `const start = ${all}.extend(), words = ${all}.words;
        ${kept.map((word) => `words[start + ${word}] = ${from}[${word}];`).join("\n")}`;
  return `${insisting(compilation, fits)}${next.statements}
    if (${each((word, js) => `${js} === ${from}[${word}]`).join(" && ") || "true"}) ${all}.loops++;
    else {
      ${copy}
      ${each((word, js) => `words[start + ${word}] = ${js};`).join("\n")}
    }`;
}
