// What each set of a SETS clause becomes. An enumerated one is a union of strings, which each file that needs it declares.

import {
  givenIn,
  writtenName,
  type Declaration,
  type Formula,
  type Type,
} from "@b-machines/language";
import { elementOf, integer, nameOf, operation } from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import { quoted } from "../../text.ts";
import { isWholeType, knownEndsOf } from "../formulas/typing.ts";
import type { Carrier, Enumeration, Meanings } from "../site.ts";
import { ownerOf, type Origin, type Project } from "./unit.ts";

export class Sets {
  readonly #origin: Origin;
  readonly #project: Project;
  readonly #meanings: Meanings;
  readonly #parameters = new Map<string | undefined, Carrier>();
  readonly #identifiers = new Map<string, string>();

  constructor(origin: Origin, project: Project, meanings: Meanings) {
    this.#origin = origin;
    this.#project = project;
    this.#meanings = meanings;
  }

  addParameter({ type }: Declaration, identifier: string): void {
    this.#parameters.set(givenIn(type), { kind: "parameter", identifier });
  }

  declareOwn(): void {
    const { sets, levels } = this.#origin.system;
    for (const { name, elements, isDeferred, machine } of sets) {
      if (isDeferred || !levels.some(({ instance }) => instance.machine === machine)) continue;
      this.identifierOf({ kind: "enumerated", name: writtenName(name), elements }, true);
    }
  }

  carrierOf(type: Type): Carrier | undefined {
    if (type.kind !== "given") return undefined;
    const parameter = this.#parameters.get(type.name);
    if (parameter) return parameter;
    const { system } = this.#origin;
    const [name, set] = [
      writtenName(type.name),
      system.sets.find((each) => each.name === type.name),
    ];
    if (set && !set.isDeferred) return { kind: "enumerated", name, elements: set.elements };
    const instance = system.instances.find(({ machine }) => machine === set?.machine);
    const owner = instance && ownerOf(instance, this.#origin, this.#project);
    return (
      owner?.carrierNamed(name) ??
      unsupported(
        system.scope.all.find((each) => each.name === name)?.declaration.span ?? system.main.span,
        `the deferred set ${name} has no elements. Give it an interval in an implementation's VALUES, or enumerate it`,
      )
    );
  }

  /** For another machine, to which the set is still deferred. */
  valueOf(declaration: Declaration): Carrier | undefined {
    const [set, meanings] = [nameOf(declaration), this.#meanings];
    const ends = knownEndsOf(set, meanings);
    if (ends) return { kind: "interval", from: ends[0], to: ends[1] };
    if (declaration.standsFor && !isWholeType(set, meanings))
      unsupported(
        declaration.standsFor.span,
        `another machine uses ${declaration.name}, so its value must be an interval or a whole set`,
      );
    return this.carrierOf(elementOf(declaration.type));
  }

  /** The interval that another machine's implementation has given a deferred set. */
  definitionOf({ type }: Declaration): Formula | undefined {
    const carrier = this.carrierOf(elementOf(type));
    if (carrier?.kind !== "interval") return undefined;
    return operation("..", type, integer(carrier.from), integer(carrier.to));
  }

  identifierOf({ name, elements }: Enumeration, isExported = false): string {
    const texts = elements.map(quoted);
    const key = [name, ...texts].join();
    const known = this.#identifiers.get(key);
    if (known !== undefined) return known;
    const { file } = this.#meanings;
    const declared = file.claim(name);
    const { identifier } = declared;
    const statements = [
      `type ${identifier} = ${texts.join(" | ")};`,
      `const ${identifier}: readonly ${identifier}[] = [${texts.join(", ")}];`,
    ];
    file.declare(declared, statements, { isExported });
    this.#identifiers.set(key, identifier);
    return identifier;
  }
}
