// A development: a machine's implementation, with those of all the machines that it imports or sees.
// No file names its implementations, so they are looked for among the files that are at hand.

import { InputError, type Diagnostic } from "@b-machines/kernel";
import type { TypecheckOptions } from "./load.ts";
import { placeOf, Reporter } from "./reporter.ts";
import { requireSoundSharing } from "./sharing.ts";
import { baseName, fileOf, type Source } from "./source.ts";
import { internalsOf, typecheck, type Specification } from "./specification.ts";
import { parseMachine } from "./syntax/machine.ts";
import { RecoveringCursor } from "./syntax/recovery.ts";
import type { CheckedMachine } from "./typing/machine.ts";

export interface Development {
  /** By the name of the abstract machine, the first being that of the whole development if it has one. */
  readonly implementations: ReadonlyMap<string, Specification>;
  /** The machines that need one and have none. */
  readonly unimplemented: readonly string[];
  readonly warnings: readonly Diagnostic[];
}

const rootOf = (machine: CheckedMachine): CheckedMachine =>
  machine.refines ? rootOf(machine.refines.abstraction) : machine;

/** Throws an `InputError` if an implementation that is needed has an error. */
export async function developmentOf(
  specification: Specification,
  candidates: readonly Source[],
): Promise<Development> {
  const { main, loader } = internalsOf(specification);
  const chains = await Promise.all(candidates.map((each) => refinedBy(each, loader.options)));
  const implementations = new Map<string, Specification>();
  const [unimplemented, warnings]: [string[], Diagnostic[]] = [[], []];

  const implementationOf = async (machine: CheckedMachine) => {
    if (machine.tree.kind === "IMPLEMENTATION") return specification;
    const usual = fileOf(`${rootOf(machine).name}_i`, "IMPLEMENTATION");
    // One that has the usual name and refines nothing has a mistake in its header, which its author should hear of.
    const found = candidates.filter(({ file }, index) =>
      chains[index]?.length ? chains[index].includes(machine.name) : baseName(file) === usual,
    );
    const chosen =
      found.length === 1 ? found[0] : found.find(({ file }) => baseName(file) === usual);
    if (!chosen && found.length > 0) {
      const message = `${machine.name} has several implementations, and none is used: ${found.map(({ file }) => baseName(file)).join(", ")}. Name the one to use ${usual}`;
      const place = placeOf(machine.tree.name.span);
      warnings.push({ code: "several-implementations", severity: "warning", message, ...place });
    }
    const checked = chosen && (await typecheck(chosen, loader.options));
    if (checked && !checked.specification) throw new InputError(checked.diagnostics);
    const refined = checked?.specification && rootOf(internalsOf(checked.specification).main);
    const [wanted, other] = [rootOf(machine), refined].map((each) => each?.tree.name.span.source);
    if (other && other.text !== wanted?.text) {
      const message = `there are two different machines named ${rootOf(machine).name}: ${wanted?.file ?? ""} and ${other.file}`;
      throw new InputError({ code: "duplicate-name", message, file: chosen?.file ?? "" });
    }
    return checked?.specification;
  };

  const visited = new Set<string>();
  const visit = async (machine: CheckedMachine, users: readonly string[]): Promise<void> => {
    const { name, tree } = rootOf(machine);
    if (users.includes(name)) {
      const message = `the implementations of these machines need each other: ${[...users.slice(users.indexOf(name)), name].join(" -> ")}`;
      throw new InputError({ code: "cycle", message, ...placeOf(tree.name.span) });
    }
    if (visited.has(name)) return;
    visited.add(name);
    const implementation = await implementationOf(machine);
    if (implementation) implementations.set(name, implementation);
    else if (needsCode(machine)) unimplemented.push(name);
    const { links } = implementation ? internalsOf(implementation).main : machine;
    // What an abstract machine includes is part of it, and is implemented with it.
    for (const { reference, target } of links)
      if (reference.link === "SEES" || (implementation && reference.link !== "REFINES"))
        await visit(target, [...users, name]);
  };
  await visit(main, []);
  requireSoundSharing(
    new Map([...implementations].map(([name, each]) => [name, internalsOf(each).main])),
  );
  return { implementations, unimplemented, warnings };
}

/** A machine with nothing but enumerated sets and abstract constants has nothing to implement. */
function needsCode({ tree, operations }: CheckedMachine): boolean {
  const hasData = tree.variables.length > 0 || tree.concrete.size > 0;
  return operations.size > 0 || hasData || tree.sets.some(({ elements }) => !elements);
}

/** What a file refines, what that refines, and so on. Errors in files that are not needed must not matter. */
async function refinedBy(source: Source, { find }: TypecheckOptions): Promise<string[]> {
  const chain: string[] = [];
  for (let next: Source | undefined = source; next;) {
    const { references } = parseMachine(new RecoveringCursor(next, new Reporter()));
    const above = references.find(({ link }) => link === "REFINES")?.machine;
    if (above === undefined || chain.includes(above)) break;
    chain.push(above);
    next = (await find?.(fileOf(above), next)) ?? (await find?.(fileOf(above, "REFINEMENT"), next));
  }
  return chain;
}
