// Ties the parts of the translation together, and keeps the names of one generated function.

import type { Declaration, Formula, Name } from "@b-machines/language";
import { declarationIn, elementOf } from "@b-machines/system";
import { unsupported } from "../../refusal.ts";
import { quoted } from "../../text.ts";
import { plain, type Code } from "../code.ts";
import { Narrowing } from "../narrowing.ts";
import type { Shape } from "../shapes.ts";
import type { Meanings, Site } from "../site.ts";
import type { SourceFile } from "../source-file.ts";
import { converted, generalised } from "../values/conversion.ts";
import { keysOf } from "../values/lists.ts";
import { expression } from "./expressions.ts";
import { membership } from "./membership.ts";
import { test } from "./predicates.ts";

export class Translator implements Site {
  readonly meanings: Meanings;
  readonly file: SourceFile;
  readonly narrowing: Narrowing;
  isBounded = false;
  readonly #inUse = new Set<string>();
  #bindings = new Map<Declaration, Code>();

  constructor(meanings: Meanings, narrowing = new Narrowing()) {
    this.meanings = meanings;
    this.file = meanings.file;
    this.narrowing = narrowing;
  }

  value(formula: Formula, wanted?: Shape): Code {
    const node = this.expanded(formula);
    const code = node.kind === "name" ? this.#named(node) : expression(node, wanted, this);
    return wanted ? converted(code, wanted, this) : code;
  }

  test(predicate: Formula): string {
    return test(predicate, this);
  }

  has(element: Code, set: Formula): string {
    return membership(element, set, this);
  }

  list(set: Formula): Code {
    return generalised(this.value(set), this);
  }

  expanded(formula: Formula): Formula {
    if (formula.kind !== "name" || this.#bindings.has(declarationIn(formula))) return formula;
    const definition = this.meanings.definitionOf(declarationIn(formula));
    return definition ? this.expanded(definition) : formula;
  }

  claim(name: string): string {
    const identifier = this.file.claimLocal(name, this.#inUse);
    this.#inUse.add(identifier);
    return identifier;
  }

  bind(declaration: Declaration, code: Code): void {
    this.#bindings.set(declaration, code);
  }

  with<T>(bindings: readonly (readonly [Declaration, Code])[], work: () => T): T {
    const before = bindings.map(([each]) => [each, this.#bindings.get(each)] as const);
    for (const [declaration, code] of bindings) this.bind(declaration, code);
    try {
      return work();
    } finally {
      for (const [declaration, code] of before)
        if (code) this.bind(declaration, code);
        else this.#bindings.delete(declaration);
    }
  }

  lambda(name: string, shape: Shape, body: (parameter: Code) => string, returns?: string): string {
    const text = this.claim(name);
    try {
      const result = body({ text, shape });
      return `(${result.includes(text) ? text : ""})${returns ? `: ${returns}` : ""} => (${result})`;
    } finally {
      this.#inUse.delete(text);
    }
  }

  #named(node: Name): Code {
    const declaration = declarationIn(node);
    const { kind, name, type } = declaration;
    const bound = this.#bindings.get(declaration);
    if (bound) return bound;
    if (kind === "set element") return { ...plain(quoted(name), type), isLiteral: true };
    if (kind === "output" || kind === "local variable")
      unsupported(node.span, `${name} is read before it has a value. Assign all of it first`);
    if (kind !== "set") return this.meanings.read(node);
    const carrier = this.meanings.carrierOf(elementOf(type));
    return carrier?.kind === "parameter"
      ? { ...plain(`[...this.#${carrier.identifier}]`, type), isFresh: true }
      : keysOf(elementOf(type), this);
  }
}
