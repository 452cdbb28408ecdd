// What a refinement or an implementation takes from the machine that it refines (reference manual 7.3 to 7.19).

import type { Reporter } from "../../reporter.ts";
import type { MachineTree, Name } from "../../syntax/tree.ts";
import { declare } from "../context.ts";
import type { Imports } from "../links.ts";
import type { CheckedMachine } from "../machine.ts";
import { isIncluded, type Declaration } from "../scope.ts";
import { describeType, givenIn, mapType, shallow, unify, unknown, type Type } from "../type.ts";

export interface Refined {
  readonly abstraction: CheckedMachine;
  /** Each name that is declared at both levels, and so is one thing: as the abstraction has it, and as it is here. */
  readonly homonyms: readonly (readonly [abstract: Declaration, concrete: Declaration])[];
  /** By the name of its type: the elements that a deferred set of the abstraction now has. */
  readonly types: ReadonlyMap<string, Type>;
}

const isSeen = ({ link }: Declaration) => link === "SEES" || link === "USES";

export class Inheritance implements Refined {
  readonly abstraction: CheckedMachine;
  readonly homonyms: [Declaration, Declaration][] = [];
  readonly types = new Map<string, Type>();
  /** The abstraction's concrete variables that no included or imported machine has taken over. */
  readonly variables: Name[] = [];
  /** What the abstraction sees, and this machine does not. */
  readonly unseen = new Set<Declaration>();
  readonly #tree: MachineTree;
  readonly #imports: Imports;
  readonly #reporter: Reporter;

  /** The machine's own names, and those of its other links, are in the scope already. */
  constructor(
    abstraction: CheckedMachine,
    tree: MachineTree,
    imports: Imports,
    reporter: Reporter,
  ) {
    this.abstraction = abstraction;
    this.#tree = tree;
    this.#imports = imports;
    this.#reporter = reporter;
    const all = [...abstraction.scope.names.values()];
    for (const { kind, name, type, span } of all.filter((each) => !isSeen(each))) {
      const isRedeclared = (imports.scope.names.get(name)?.span ?? span) !== span;
      const given = kind === "set" ? givenIn(type) : undefined;
      if (given && (isRedeclared || tree.values.some((each) => each.name.name === name)))
        this.types.set(given, unknown());
    }
    for (const each of all) this.#take({ ...each, type: this.typeOf(each.type) }, each);
    this.#checkParameters();
  }

  /** A type of the abstraction, as it is here. */
  readonly typeOf = (type: Type): Type =>
    mapType(
      type,
      (leaf) => (leaf.kind === "given" ? this.types.get(leaf.name) : undefined) ?? leaf,
    );

  #take(abstract: Declaration, original: Declaration): void {
    const { scope, outOfSight } = this.#imports;
    const { kind, name, link, machine, span, isConcrete } = abstract;
    const here = scope.names.get(name);
    if (isSeen(abstract)) {
      if (!here) {
        scope.names.set(name, abstract);
        this.unseen.add(abstract);
      } else if (kind === "variable" && !(isSeen(here) && here.span === span)) {
        const message = `${this.abstraction.name} sees the variable ${name} of ${machine}, so here too it can only be seen`;
        this.#refuse(here, message);
      }
    } else if (kind === "variable" && link === "REFINES") {
      const reason = `it is a variable of ${machine}, and only those of ${this.abstraction.name} can be glued`;
      outOfSight.set(name, [reason]);
    } else if (here) {
      if (kind === "variable" || here.span !== span) this.#identify(abstract, original, here);
    } else if (kind === "variable" && isConcrete) {
      const { type } = abstract;
      const declaration = { kind, name, span, type, isConcrete, machine: this.#tree.name.name };
      scope.names.set(name, declaration);
      this.variables.push({ kind: "name", name, span, declaration });
      this.homonyms.push([original, declaration]);
    } else {
      scope.names.set(name, { ...abstract, link: "REFINES" });
    }
  }

  #identify(abstract: Declaration, original: Declaration, here: Declaration): void {
    const { kind, name, machine, isConcrete } = abstract;
    // An element is declared only by its set, which has the error.
    if (here.kind === kind && !here.link && (kind === "set" || isConcrete))
      this.#refuse(
        here,
        `the ${kind} ${name} is inherited from ${machine}. Do not declare it again`,
      );
    if (here.kind !== kind || (kind === "variable" && isSeen(here))) {
      declare(this.#imports.scope, abstract, this.#reporter, this.#placeOf(here));
    } else if (
      kind === "set" &&
      !haveSameElements(this.abstraction, original, this.#imports, here)
    ) {
      this.#refuse(here, `${name} must have the elements that it has in ${machine}, in that order`);
    } else if (!unify(abstract.type, here.type, [])) {
      const types = `${describeType(abstract.type)} in ${machine}, but ${describeType(here.type)} in ${here.machine}`;
      this.#refuse(here, `${name} is ${types}`, "type-mismatch");
    } else {
      this.homonyms.push([original, here]);
    }
  }

  #checkParameters(): void {
    const listed = (names: readonly { name: string }[]) => names.map(({ name }) => name).join(", ");
    const [own, wanted] = [listed(this.#tree.parameters), listed(this.abstraction.parameters)];
    if (own === wanted) return;
    const message = `the parameters must be those of ${this.abstraction.name}: ${wanted || "none"}`;
    this.#reporter.error("bad-refinement", this.#tree.name.span, message);
  }

  #refuse(here: Declaration, message: string, code = "bad-refinement"): void {
    this.#reporter.error(code, this.#placeOf(here), message);
  }

  /** Where this file brings a name in. */
  #placeOf({ name, link, span }: Declaration) {
    const from = this.#imports.links.find(({ target }) =>
      [...target.scope.names.values()].some(
        (each) => each.span === span && name.endsWith(each.name),
      ),
    );
    return link && (isIncluded(link) || link === "SEES") && from ? from.reference.span : span;
  }
}

/** A seen or imported machine may give a deferred set any elements. An enumerated one stays as it is. */
function haveSameElements(
  abstraction: CheckedMachine,
  abstract: Declaration,
  here: Imports,
  concrete: Declaration,
): boolean {
  const [before, now] = [elementsIn(abstraction, abstract), elementsIn(here, concrete)];
  return before.length === 0 || before.join() === now.join();
}

/** The elements of an enumerated set. A deferred set has none. */
export function elementsIn({ scope }: Pick<Imports, "scope">, { type }: Declaration): string[] {
  return [...scope.names.values()].flatMap((each) => {
    const own = shallow(each.type);
    const isOne = each.kind === "set element" && own.kind === "given";
    return isOne && own.name === givenIn(mapType(type)) ? each.name : [];
  });
}
