// What the type checker has found out about a machine's names, in an editor's terms.

import { isExternal } from "../library/externals.ts";
import { textOf, type Source } from "../source.ts";
import { rootsOf } from "../syntax/code.ts";
import type { Definition, Node } from "../syntax/tree.ts";
import { nodesIn } from "../syntax/walk.ts";
import type { CheckedMachine } from "../typing/machine.ts";
import type { Declaration, OperationSymbol } from "../typing/scope.ts";
import { printType, someLeaf, TypeTooLarge, type Type } from "../typing/type.ts";
import { offerOf, type Meaning, type Offer, type Tie } from "./knowledge.ts";
import { exampleOf } from "./operator-notes.ts";

const MAX_SHOWN = 400;

/** Nothing if some of it is not known. */
export function shownType(type: Type | undefined): string | undefined {
  try {
    return type && !someLeaf(type, ({ kind }) => kind === "unknown") ? printType(type) : undefined;
  } catch (error) {
    if (error instanceof TypeTooLarge) return undefined;
    throw error;
  }
}

function typed({ name, type }: Declaration): string {
  const shown = shownType(type);
  return shown ? `${name} : ${shown}` : name;
}

/** Such as `report <-- Move(dice)`. */
export function headerOf(
  { name, inputs, outputs }: OperationSymbol,
  show: (each: Declaration) => string = (each) => each.name,
): string {
  const [results = "", parameters = ""] = [outputs, inputs].map((all) => all.map(show).join(", "));
  return `${results && `${results} <-- `}${name}${parameters && `(${parameters})`}`;
}

function ofDefinition(definition: Definition): Meaning {
  const { name, span } = definition.name;
  if (definition.library !== undefined)
    return {
      name,
      kind: "library function",
      signature: isExternal(name) ? exampleOf(name) : name,
      span,
    };
  const { end } = (definition.formula ?? definition.substitution ?? definition.name).span;
  // A body's span leaves out its brackets.
  const closers = definition.formula?.bracketed
    ? /^[\s)]*\)/.exec(span.source.text.slice(end, end + 80))
    : null;
  const text = textOf({ ...span, end: Math.max(end, span.end) }) + (closers?.[0] ?? "");
  const signature = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}...` : text;
  return { name, kind: "definition", signature, span };
}

const ofMachine = ({ tree: { kind, name } }: CheckedMachine): Meaning => ({
  name: name.name,
  kind: "machine",
  signature: `${kind} ${name.name}`,
  span: name.span,
});

export class Meanings {
  readonly machine: CheckedMachine;
  readonly definitionFiles: readonly string[];
  /** What the abstraction has for each declaration or operation that repeats one of its names. */
  readonly #abstract = new Map<Declaration | OperationSymbol, Meaning>();
  readonly #known = new Map<Declaration | OperationSymbol | Definition, Meaning>();
  readonly #pairs: (readonly [Declaration | OperationSymbol, Declaration | OperationSymbol])[];

  constructor(machine: CheckedMachine) {
    this.machine = machine;
    const homes = [...machine.expander.definitions.values()].map(
      ({ name }) => name.span.source.file,
    );
    this.definitionFiles = [...new Set(homes)].filter(
      (each) => each !== this.itself.span.source.file,
    );
    this.#pairs = pairsIn(machine);
    for (const [abstract, concrete] of this.#pairs) this.#abstract.set(concrete, this.of(abstract));
  }

  get ties(): Tie[] {
    return this.#pairs.map(([one, other]) => [this.of(one), this.of(other)]);
  }

  of(thing: Declaration | OperationSymbol | Definition): Meaning {
    const meaning = this.#known.get(thing) ?? this.#made(thing);
    this.#known.set(thing, meaning);
    return meaning;
  }

  offersOf(things: Iterable<Declaration | OperationSymbol | Definition> = []): Offer[] {
    return Array.from(things, (each) => offerOf(this.of(each)));
  }

  #made(thing: Declaration | OperationSymbol | Definition): Meaning {
    if ("parameters" in thing) return ofDefinition(thing);
    const [{ name }, refines] = [thing, this.#abstract.get(thing)];
    return "tree" in thing
      ? {
          name,
          kind: "operation",
          signature: headerOf(thing, typed),
          span: thing.tree.name.span,
          refines,
        }
      : { name, kind: thing.kind, signature: typed(thing), span: thing.span, refines };
  }

  /** What a name means outside every operation and binder. */
  value(name: string): Meaning | undefined {
    const { expander, scope } = this.machine;
    const found = expander.definitions.get(name) ?? scope.find(name);
    return found && this.of(found);
  }

  /** One that the machine can call or, failing that, one of its own. */
  operation(name: string): Meaning | undefined {
    const { localOperations, callable, operations } = this.machine;
    const found =
      localOperations.find((each) => each.name === name) ??
      callable.get(name) ??
      operations.get(name);
    return found && this.of(found);
  }

  /** One that the machine offers to its users. */
  offered(name: string): Meaning | undefined {
    const found = this.machine.operations.get(name);
    return found && this.of(found);
  }

  /** What a name means in this machine or, failing that, in one below it. */
  below(name: string): Meaning | undefined {
    const found = this.#machines.flatMap(({ scope }) => scope.find(name) ?? [])[0];
    return found && this.of(found);
  }

  /** Those of any operation, here or below. */
  inputsNamed(name: string): Meaning[] {
    const operations = this.#machines.flatMap((each) => [...each.operations.values()]);
    return operations.flatMap(({ inputs }) =>
      inputs.filter((each) => each.name === name).map((each) => this.of(each)),
    );
  }

  /** This one, and then all those below it. */
  get #machines(): CheckedMachine[] {
    const machines = new Set([this.machine]);
    for (const { links } of machines) for (const { target } of links) machines.add(target);
    return [...machines];
  }

  /** Whether a file is the machine's own, or one of its definition files. */
  hasTextIn(file: string): boolean {
    return file === this.itself.span.source.file || this.definitionFiles.includes(file);
  }

  get itself(): Meaning {
    return ofMachine(this.machine);
  }

  /** The machine that is named at an offset of this one's file. */
  linkAt(offset: number): Meaning | undefined {
    const link = this.machine.links.find(({ reference }) => reference.span.start === offset);
    return link && ofMachine(link.target);
  }

  /** It is declared by the first link that gives it, here or in a machine below. */
  prefix(name: string): Meaning | undefined {
    const links = this.#machines.flatMap((each) => each.links);
    const link = links.find(({ reference }) => reference.prefix === name)?.reference;
    if (!link) return undefined;
    const span = { ...link.span, end: link.span.start + name.length };
    return { name, kind: "prefix", signature: `${link.link} ${name}.${link.machine}`, span };
  }

  /** Every node of the machine's own text, with its definitions expanded. */
  get nodes(): Node[] {
    const { written } = this.machine;
    const operations = [...written.operations, ...written.localOperations];
    return nodesIn([
      ...[written.parameters, written.constants, written.variables].flat(),
      ...written.sets.flatMap(({ name, elements }) => [name, elements]),
      ...operations.flatMap(({ inputs, outputs }) => [...inputs, ...outputs]),
      ...rootsOf(written),
    ]);
  }

  /** Each name that the type checker has resolved in a file, by its offset. One in a definition can have several meanings. */
  *resolvedIn({ file }: Source): Generator<readonly [offset: number, meaning: Meaning]> {
    const { operations, localOperations } = this.machine;
    const specifications = localOperations.flatMap(({ specification }) => specification ?? []);
    for (const symbol of [...operations.values(), ...localOperations, ...specifications]) {
      const { span } = symbol.tree.name;
      if (!symbol.link && span.source.file === file) yield [span.start, this.of(symbol)];
    }
    for (const node of this.nodes) {
      if (node.kind === "call" && node.symbol && node.operation.span.source.file === file)
        yield [node.operation.span.start, this.of(node.symbol)];
      for (const name of "variables" in node ? node.variables : node.kind === "name" ? [node] : [])
        if (name.declaration && name.span.source.file === file)
          yield [name.span.start, this.of(name.declaration)];
    }
  }
}

/** Each thing that is specified, with what repeats its name in order to refine it. */
function pairsIn({ refines, operations, localOperations }: CheckedMachine) {
  const refined = [...operations].flatMap(([name, own]) => {
    const abstract = refines?.abstraction.operations.get(name);
    return abstract ? [[abstract, own] as const] : [];
  });
  const local = localOperations.flatMap((own) =>
    own.specification ? [[own.specification, own] as const] : [],
  );
  const headers = [...refined, ...local].flatMap(([abstract, own]) =>
    (["inputs", "outputs"] as const).flatMap((part) =>
      abstract[part].flatMap((formal, index) => {
        const mine = own[part][index];
        // Atelier B wants a refinement to repeat these names, and ProB does not.
        return mine?.name === formal.name ? [[formal, mine] as const] : [];
      }),
    ),
  );
  return [...(refines?.homonyms ?? []), ...refined, ...local, ...headers];
}
