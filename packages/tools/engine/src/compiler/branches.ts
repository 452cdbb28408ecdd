// Substitutions whose paths branch and join again. Each path leaves its writes in the same variables,
// so the code that follows is written only once.

import type { Formula } from "@b-machines/language";
import type { Branching, Substitution, While } from "@b-machines/system";
import type { Codec } from "./codes/codec.ts";
import { extended, type Coded, type Compilation, type Scope } from "./compilation.ts";
import { numberOf } from "./integers.ts";
import { formulaAt, insisting, type Site, type Then, type Writer } from "./site.ts";

interface Path {
  /** Such as `else if (x)`. */
  readonly header: string;
  readonly body: Substitution | undefined;
}

export function branching(node: Branching, site: Site, then: Then, write: Writer): string {
  const { branches, otherwise } = node;
  const tests = branches.map(({ guard }) => guard && `(${formulaAt(site, guard).js})`);
  const pathsUnder = (headers: readonly string[]) =>
    branches.map(({ body }, index): Path => ({ header: headers[index] ?? "", body }));
  if (node.kind === "if") {
    const chain = pathsUnder(
      tests.map((test = "", index) => `${index > 0 ? "else " : ""}if ${test}`),
    );
    return either(node, [...chain, { header: "else", body: otherwise }], site, then, write);
  }
  // Every guard is worked out before any branch runs.
  const names = tests.map((test) => test && site.compilation.script.newName());
  const statements = names.map((name, index) =>
    name ? `const ${name} = ${tests[index] ?? ""};\n` : "",
  );
  const paths = pathsUnder(names.map((name) => (name ? `if (${name})` : "")));
  if (otherwise) paths.push({ header: `if (!(${names.join(" || ")}))`, body: otherwise });
  return statements.join("") + either(node, paths, site, then, write);
}

/** A variable for each slot that some path writes. */
class Join {
  readonly #compilation: Compilation;
  readonly #variables = new Map<number, Coded>();

  constructor(compilation: Compilation) {
    this.#compilation = compilation;
  }

  get declarations(): string {
    return [...this.#variables.values()].map(({ js }) => `let ${js};\n`).join("");
  }

  variableFor(slot: number, codec: Codec): string {
    const variable = this.#variables.get(slot) ?? { js: this.#compilation.script.newName(), codec };
    this.#variables.set(slot, variable);
    return variable.js;
  }

  store(writes: Scope): string {
    return [...writes]
      .map(
        ([slot, { js, unchecked, codec }]) =>
          `${this.variableFor(slot, codec)} = ${unchecked ?? js};\n`,
      )
      .join("");
  }

  /** Gives the slots that a path does not write the values that they had. */
  keep(before: Scope, writes: Scope): string {
    return [...this.#variables]
      .filter(([slot]) => !writes.has(slot))
      .map(
        ([slot, { js }]) =>
          `${js} = ${before.get(slot)?.unchecked ?? before.get(slot)?.js ?? "undefined"};\n`,
      )
      .join("");
  }

  /** A slot has a value for sure only if it has one in each of these scopes. */
  writes(ways: readonly Scope[]): Scope {
    return new Map(
      [...this.#variables].map(([slot, { js, codec }]) => {
        const isSet = ways.every((way) => way.has(slot) && !way.get(slot)?.unchecked);
        return [
          slot,
          isSet
            ? { js, codec }
            : { js: `(${js} ?? ${this.#compilation.bailOut})`, codec, unchecked: js },
        ];
      }),
    );
  }
}

function either(
  node: Substitution,
  paths: readonly Path[],
  site: Site,
  then: Then,
  write: Writer,
): string {
  const { compilation, scope } = site;
  const join = new Join(compilation);
  // With exactly one outcome the paths simply fall through. Otherwise each outcome calls what follows.
  const next = node.mayChoose ? compilation.script.newName() : undefined;
  const written = paths.map(({ header, body }) => {
    let writes: Scope = new Map();
    const arrive: Then = (made) => join.store((writes = made)) + (next ? `${next}();` : "");
    const statements = body ? write(body, site, arrive) : arrive(writes);
    return { header, statements, writes };
  });
  const blocks = written
    .map(
      ({ header, statements, writes }) => `${header} {${join.keep(scope, writes)}${statements}}\n`,
    )
    .join("");
  const rest = then(join.writes(written.map(({ writes }) => extended(scope, writes))));
  return (
    join.declarations +
    (next
      ? `const ${next} = () => {${compilation.spend("1")};\n${rest}};\n${blocks}`
      : blocks + rest)
  );
}

export function loop(node: While, site: Site, then: Then, write: Writer): string {
  const { compilation } = site;
  const { script, environment, bailOut } = compilation;
  if (node.mayChoose) return `${bailOut};`;
  const join = new Join(compilation);
  const copies = new Map<number, Coded>();
  for (const { variable, before } of node.changed) {
    const slot = environment.slotOf(variable);
    const atStart = site.scope.get(slot);
    if (atStart) copies.set(environment.slotOf(before), atStart);
    join.variableFor(slot, compilation.codecOfName(variable));
  }
  const writes = join.writes([site.scope]);
  const scope = extended(site.scope, [...writes, ...copies]);
  const of = (formula: Formula) => formulaAt({ ...site, scope }, formula).js;
  const [previous, goesOn, measure] = [script.newName(), script.newName(), script.newName()];
  return `${join.declarations}${join.keep(site.scope, new Map())}
    for (let ${previous} = Infinity; ; ) {
      ${compilation.spend("1")};
      ${insisting(compilation, of(node.invariant))}
      const ${goesOn} = ${of(node.condition)}, ${measure} = ${numberOf(compilation, formulaAt({ ...site, scope }, node.variant)).js};
      if (${measure} >= ${previous} || (${measure} < 0 && ${goesOn})) ${bailOut};
      if (!${goesOn}) break;
      ${previous} = ${measure};
      ${write(node.body, { ...site, scope }, (made) => join.store(made))}
    }
    ${then(writes)}`;
}
