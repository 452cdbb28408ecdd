// Works out which copies of its machines a specification has, and what each name means in each copy.

import { InputError } from "@b-machines/kernel";
import {
  givenIn,
  isIncluded,
  present,
  standsForASet,
  writtenName,
  type CheckedMachine,
  type Declaration,
  type Formula,
  type Linked,
  type OperationSymbol,
  type Span,
  type Type,
} from "@b-machines/language";
import { completed, declarationIn, Nesting, resolved, type Resolver } from "./resolving.ts";
import type { Inclusion, Instance } from "./system.ts";

const MAX_INSTANCES = 2000;

/** A copy for each inclusion, and one for each machine that is only seen or used. */
export class Copies {
  /** Each comes after those that it names. */
  readonly inOrder: Copy[] = [];
  readonly main: Copy;
  /** The main copy, then the one that it refines, and so on. */
  readonly levels: Copy[] = [];
  /** The elements that a refinement has given a deferred set, by the name of its type. */
  readonly types = new Map<string, Type>();
  readonly nesting = new Nesting();
  /** All the copies of a machine share its sets and constants, each known by the place of its declaration. */
  readonly shared = new Map<Span, Declaration>();
  readonly #byLabel = new Map<string, Copy>();
  /** The SEES and USES that have no copy yet. */
  readonly #unresolved: (readonly [Copy, Linked])[] = [];

  /** Each machine comes after those that it names. */
  constructor(main: CheckedMachine, machines: readonly CheckedMachine[]) {
    // A machine's height is the length of the longest chain of machines below it.
    const heights = new Map<CheckedMachine, number>();
    const heightOf = ({ target }: Linked) => heights.get(target) ?? 0;
    for (const machine of machines)
      heights.set(machine, Math.max(-1, ...machine.links.map(heightOf)) + 1);

    const created: Copy[] = [];
    this.main = this.#include(created, main, "");
    for (let copy: Copy | undefined = this.main; copy; copy = this.#refinedBy(created, copy))
      this.levels.push(copy);
    // A seen machine is the copy that some machine includes, if one does, so the highest are placed first.
    while (this.#unresolved.length > 0) {
      const all = this.#unresolved.splice(0);
      const highest = all.reduce((most, [, link]) => Math.max(most, heightOf(link)), 0);
      for (const [copy, link] of all) {
        if (heightOf(link) < highest) this.#unresolved.push([copy, link]);
        else
          copy.linked.set(
            link,
            this.#seenBy(copy, link) ?? this.#include(created, link.target, prefixOf(link)),
          );
      }
    }
    this.#order(this.main, new Set());
    for (const copy of this.levels) copy.takeHomonyms();
    this.main.takeValuedSets();
    // An argument may mention the parameters of the includer, which was created earlier.
    for (const copy of created) copy.takeArguments();
  }

  /** Each level has its own copies of what it includes, and all see the same copies of the rest. */
  #refinedBy(created: Copy[], copy: Copy): Copy | undefined {
    const { links, refines } = copy.machine;
    const link = links.at(-1);
    if (!link || !refines) return undefined;
    for (const [name, type] of refines.types) this.types.set(name, type);
    const abstraction = this.#include(created, link.target, "", undefined, link.target.name);
    copy.linked.set(link, abstraction);
    return abstraction;
  }

  #include(
    created: Copy[],
    machine: CheckedMachine,
    prefix: string,
    parent?: Parent,
    level = parent?.copy.level,
  ): Copy {
    if (this.#byLabel.size >= MAX_INSTANCES) {
      throw new InputError({
        code: "too-large",
        message: `a specification may have at most ${MAX_INSTANCES} instances of machines`,
      });
    }
    const copy = new Copy(this, machine, prefix, parent, level);
    created.push(copy);
    this.#byLabel.set(copy.instance.label, copy);
    for (const link of machine.links.filter(({ reference }) => isIncluded(reference.link)))
      copy.linked.set(
        link,
        this.#include(created, link.target, prefix + prefixOf(link), { copy, link }),
      );
    for (const link of machine.links)
      if (["SEES", "USES"].includes(link.reference.link)) this.#unresolved.push([copy, link]);
    return copy;
  }

  /** The nearest copy of that name: first under the whole prefix of the machine that sees it, and last under none. */
  #seenBy({ prefix, level }: Copy, link: Linked): Copy | undefined {
    const parts = prefix.split(/(?<=\.)/);
    return [...parts.map((_, index) => parts.slice(0, parts.length - index).join("")), ""]
      .map((outer) => outer + prefixOf(link) + link.target.name)
      .flatMap((label) => [...present(level).map((above) => `${above}.${label}`), label])
      .map((label) => this.#byLabel.get(label))
      .find(Boolean);
  }

  #order(copy: Copy, placed: Set<Copy>): void {
    if (placed.has(copy)) return;
    placed.add(copy);
    for (const link of copy.machine.links) this.#order(copy.linked.get(link) ?? copy, placed);
    this.inOrder.push(copy);
  }
}

const prefixOf = ({ reference: { prefix } }: Linked) => (prefix === undefined ? "" : `${prefix}.`);
const isShared = ({ kind }: Declaration) =>
  kind === "set" || kind === "set element" || kind === "constant";
const takesPrefix = ({ kind }: Declaration) => kind === "variable" || kind === "parameter";

/** The copy that includes another, and so gives its parameters their values. */
interface Parent {
  readonly copy: Copy;
  readonly link: Linked;
}

/** An instance while it is being elaborated. */
export class Copy implements Resolver {
  readonly instance: Instance;
  readonly machine: CheckedMachine;
  /** Empty, or ending in a dot. */
  readonly prefix: string;
  /** The abstraction that it is, or is included in. The main machine's level has no name. */
  readonly level: string | undefined;
  readonly linked = new Map<Linked, Copy>();
  readonly nesting: Nesting;
  readonly #parent: Parent | undefined;
  readonly #shared: Map<Span, Declaration>;
  readonly #types: ReadonlyMap<string, Type>;
  readonly #own = new Map<Declaration, Declaration>();
  readonly #arguments: Inclusion["arguments"][number][] = [];

  constructor(
    copies: Copies,
    machine: CheckedMachine,
    prefix: string,
    parent?: Parent,
    level?: string,
  ) {
    const { name, properties, constraints } = machine.tree;
    this.machine = machine;
    this.prefix = prefix;
    this.level = level;
    this.#types = copies.types;
    this.nesting = copies.nesting;
    this.#parent = parent;
    this.#shared = copies.shared;
    this.instance = {
      label: (parent && level ? `${level}.` : "") + prefix + machine.name,
      machine: machine.name,
      span: name.span,
      propertiesSpan: (properties ?? constraints ?? name).span,
      inclusion: parent && {
        includer: parent.copy.instance,
        span: parent.link.reference.span,
        arguments: this.#arguments,
      },
    };
  }

  get abstraction(): Copy | undefined {
    const link = this.machine.refines && this.machine.links.at(-1);
    return link && this.linked.get(link);
  }

  /** Makes what the abstraction declares under one of this machine's names that same thing. */
  takeHomonyms(): void {
    for (const [abstract, concrete] of this.machine.refines?.homonyms ?? [])
      this.abstraction?.identify(abstract, this.declarationOf(concrete));
  }

  takeValuedSets(): void {
    for (const { name, value } of this.machine.tree.values) {
      const declaration = this.declarationOf(declarationIn(name));
      if (declaration.kind === "set")
        declaration.standsFor = this.nesting.measure(() => this.formula(value));
    }
  }

  /** From now on, a name that this copy mentions has this declaration. */
  identify(mentioned: Declaration, declaration: Declaration): void {
    const [home, own] = this.#homeOf(mentioned);
    if (isShared(own)) this.#shared.set(own.span, declaration);
    else home.#own.set(own, declaration);
  }

  /** Makes each parameter of an included machine stand for its argument. */
  takeArguments(): void {
    const parent = this.#parent;
    for (const [index, parameter] of this.machine.parameters.entries()) {
      const argument = parent?.link.reference.args[index];
      if (!parent || !argument) return;
      const declaration = this.declarationOf(parameter);
      const value = this.nesting.measure(() => parent.copy.formula(argument));
      declaration.standsFor = value;
      this.#arguments.push({ parameter: parameter.name, isSet: standsForASet(parameter), value });
    }
  }

  formula(node: Formula): Formula {
    return resolved(node, this);
  }

  /** The copy that declares a name, and the name as it is there. */
  #homeOf(mentioned: Declaration): readonly [Copy, Declaration] {
    const prefixIn = (link: Linked) => (takesPrefix(mentioned) ? prefixOf(link) : "");
    // The abstraction may include a machine that is also below its refinement, so it is looked at last, or alone.
    const all = mentioned.link ? [...this.linked] : [];
    const above = all.filter(([, copy]) => copy === this.abstraction);
    const below = mentioned.link === "REFINES" ? [] : all.filter((each) => !above.includes(each));
    for (const [link, copy] of [...below, ...above]) {
      const inner = link.target.scope.names.get(mentioned.name.slice(prefixIn(link).length));
      if (inner?.span === mentioned.span && mentioned.name.startsWith(prefixIn(link)))
        return copy.#homeOf(inner);
    }
    return [this, mentioned];
  }

  declarationOf(mentioned: Declaration): Declaration {
    const [home, own] = this.#homeOf(mentioned);
    return home.#declared(own);
  }

  #declared(mentioned: Declaration): Declaration {
    const { kind, name, span, machine, type } = mentioned;
    const known = isShared(mentioned) ? this.#shared.get(span) : this.#own.get(mentioned);
    if (known) return known;
    // A set parameter that gets no argument is a deferred set.
    const isDeferredSet = kind === "parameter" && !this.#parent && standsForASet(mentioned);
    const declaration: Declaration = {
      kind: isDeferredSet ? "set" : kind,
      name: takesPrefix(mentioned) && !isDeferredSet ? this.prefix + name : name,
      span,
      machine,
      type: this.typeOf(type),
    };
    if (isShared(mentioned)) this.#shared.set(span, declaration);
    else this.#own.set(mentioned, declaration);
    return declaration;
  }

  typeOf(type: Type): Type {
    return completed(type, (given) => {
      const valued = this.#types.get(given.name);
      if (valued) return this.typeOf(valued);
      const declaration = this.machine.scope.find(writtenName(given.name));
      if (declaration?.kind !== "parameter" || givenIn(declaration.type) !== given.name)
        return given;
      const actual = declaration.link
        ? this.declarationOf(declaration).type
        : this.#typeOfArgument(declaration);
      return actual.kind === "set" ? actual.element : given;
    });
  }

  #typeOfArgument(parameter: Declaration): Type {
    const parent = this.#parent;
    const actual = parent?.link.parameterTypes[this.machine.parameters.indexOf(parameter)];
    return parent && actual ? parent.copy.typeOf(actual) : parameter.type;
  }

  /** The copy whose own operation a callable or promoted one is, and the operation as it is there. */
  ownerOf(symbol: OperationSymbol): readonly [Copy, OperationSymbol] {
    for (const [link, copy] of symbol.link ? this.linked : []) {
      if (link.reference.link === "REFINES") continue;
      const inner = link.target.operations.get(symbol.name.slice(prefixOf(link).length));
      if (inner?.tree === symbol.tree && symbol.name.startsWith(prefixOf(link)))
        return copy.ownerOf(inner);
    }
    return [this, symbol];
  }
}
