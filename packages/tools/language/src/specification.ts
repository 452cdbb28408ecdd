import type { Diagnostic } from "@b-machines/kernel";
import { Loader, type TypecheckOptions } from "./load.ts";
import type { Source } from "./source.ts";
import type { CheckedMachine } from "./typing/machine.ts";

/** A well-typed machine, with all that it names. Its trees stay inside this package. */
export interface Specification {
  readonly name: string;
  /** Each comes after those that it names, so the main machine is last. */
  readonly machines: readonly MachineOutline[];
  /** Every file that was read, definition files included. */
  readonly files: readonly string[];
}

/** One machine's own constants, and its links to others. */
export interface MachineOutline {
  readonly name: string;
  readonly constants: readonly string[];
  readonly parameters: readonly string[];
  readonly links: readonly {
    /** In an implementation, `INCLUDES` stands for IMPORTS. */
    readonly kind: "SEES" | "USES" | "INCLUDES" | "EXTENDS";
    readonly prefix: string | undefined;
    readonly machine: string;
  }[];
  /** A refinement or an implementation has these two. An abstract machine has neither. */
  readonly refines?: string;
  readonly kind?: "REFINEMENT" | "IMPLEMENTATION";
}

/** The specification is there exactly when no diagnostic is an error. */
export interface Typechecked {
  readonly specification: Specification | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

interface Internals {
  readonly main: CheckedMachine;
  readonly loader: Loader;
}

/** Its private field keeps the trees out of the public shape, and out of any copy. */
class CheckedSpecification implements Specification {
  readonly name: string;
  readonly machines: readonly MachineOutline[];
  readonly files: readonly string[];
  readonly #internals: Internals;

  constructor(main: CheckedMachine, loader: Loader) {
    this.name = main.name;
    this.machines = loader.machines.map(outlineOf);
    this.files = [...loader.files.keys()];
    this.#internals = { main, loader };
  }

  static internalsOf(specification: Specification): Internals {
    if (specification instanceof CheckedSpecification) return specification.#internals;
    throw new TypeError("a Specification must come from typecheck()");
  }
}

/** Checks the syntax, names, types and visibility of a machine and of all that it names. */
export async function typecheck(
  source: Source,
  options: TypecheckOptions = {},
): Promise<Typechecked> {
  const loader = new Loader(options);
  const specification = specificationOf(await loader.load(source), loader);
  return { specification, diagnostics: loader.reporter.diagnostics };
}

/** There is none if the loader has met an error. */
export function specificationOf(
  main: CheckedMachine | undefined,
  loader: Loader,
): Specification | undefined {
  return main && loader.reporter.errors === 0 ? new CheckedSpecification(main, loader) : undefined;
}

/** The same specification, read again with another text for one of its files. */
export function edited(specification: Specification, changed: Source): Promise<Typechecked> {
  const { main, loader } = internalsOf(specification);
  const current = (source: Source) => (source.file === changed.file ? changed : source);
  const find: TypecheckOptions["find"] = async (name, from) => {
    const found = await loader.options.find?.(name, from);
    return found && current(loader.files.get(found.file)?.source ?? found);
  };
  return typecheck(current(main.tree.name.span.source), { ...loader.options, find });
}

export function internalsOf(specification: Specification): Internals {
  return CheckedSpecification.internalsOf(specification);
}

function outlineOf({ name, tree, links, parameters, refines }: CheckedMachine): MachineOutline {
  return {
    name,
    constants: tree.constants.map((constant) => constant.name),
    parameters: parameters.map((parameter) => parameter.name),
    links: links.flatMap(({ reference: { link, prefix }, target }) =>
      link === "REFINES"
        ? []
        : { kind: link === "IMPORTS" ? "INCLUDES" : link, prefix, machine: target.name },
    ),
    ...(refines &&
      tree.kind !== "MACHINE" && { kind: tree.kind, refines: refines.abstraction.name }),
  };
}
