// Calls that are answered from a cache, by the codes of what they read.

import type { Term } from "../evaluator/term.ts";
import { Cache } from "./codes/cache.ts";
import type { Coded, Compilation, Scope } from "./compilation.ts";

/** `compute` gives the code of a function, which must depend on its arguments alone. */
export function cachedCall(
  compilation: Compilation,
  [subject, variant]: readonly [subject: unknown, variant: string],
  args: readonly string[],
  compute: () => string,
): string {
  const { script } = compilation;
  const cache = compilation.once(
    subject,
    `cache ${variant}`,
    () => `new ${script.use(Cache)}(${args.length})`,
  );
  const direct = compilation.once(subject, variant, compute);
  if (args.length <= 2) return `${cache}.get(${args[0] ?? "0"}, ${args[1] ?? "0"}, ${direct})`;
  // An argument may use the same cache, so all are worked out before any is put in its key.
  const lookUp = compilation.once(subject, `look up ${variant}`, () => {
    const codes = args.map((_, index) => `code${index}`);
    const stores = codes.map((code, index) => `${cache}.key[${index}] = ${code}`);
    return `(${codes.join(", ")}) => ${cache}.isAwake() && (${stores.join(", ")}, ${cache}.find())
      ? ${cache}.found : ${cache}.keep(${direct}(${codes.join(", ")}))`;
  });
  return `${lookUp}(${args.join(", ")})`;
}

export function jsOf(slots: readonly number[], scope: Scope): string[] {
  return slots.map((slot) => scope.get(slot)?.js ?? "0");
}

/** Runs some statements that read only what a term reads, and perhaps one more value. */
export function memoised(
  compilation: Compilation,
  term: Term,
  scope: Scope,
  statements: (scope: Scope, extra: string) => string,
  extra?: { readonly js: string; readonly purpose: string },
): string {
  const { script } = compilation;
  const slots = compilation.inputsOf([term], scope);
  const args = [...(extra ? [extra.js] : []), ...jsOf(slots, scope)];
  return cachedCall(
    compilation,
    [term, `${extra?.purpose ?? "value"} ${slots.join()}`],
    args,
    () => {
      const binding = script.newBinding();
      const inner = new Map<number, Coded>();
      for (const slot of slots) {
        const codec = scope.get(slot)?.codec;
        if (codec) inner.set(slot, { js: script.newName(), codec, binding });
      }
      const first = script.newName();
      const parameters = [...(extra ? [first] : []), ...jsOf(slots, inner)];
      return `(${parameters.join(", ")}) => {${binding.mark}${statements(inner, first)}}`;
    },
  );
}

/** Code that works a term out only once for as long as what it reads stays the same, as in an inner loop. */
export function remembered(
  compilation: Compilation,
  term: Term,
  scope: Scope,
  coded: Coded,
): Coded {
  const bindings = compilation.inputsOf([term], scope).map((slot) => scope.get(slot)?.binding);
  const [last] = bindings.toSorted((a, b) => (b?.number ?? 0) - (a?.number ?? 0));
  if (!last || bindings.includes(undefined)) return coded;
  return {
    js: compilation.script.remember(coded.js, last),
    codec: coded.codec,
    bound: coded.bound,
  };
}
