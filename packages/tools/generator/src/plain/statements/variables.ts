// The variables that one method assigns: the class's own, and its locals and outputs, which take the shape of their values.

import { isOperation, type Declaration, type Formula } from "@b-machines/language";
import { changedBy, nameOf, type Substitution } from "@b-machines/system";
import { isOwned, type Code } from "../code.ts";
import { arrayShapeOf } from "../formulas/array-forms.ts";
import { isSameShape, plainShape, type Shape } from "../shapes.ts";
import type { Site } from "../site.ts";
import { converted, noteStored, owned } from "../values/conversion.ts";
import { typeText } from "../values/types.ts";
import { nodesOf, replaces, startsByReplacing } from "./reading.ts";
import { stored, updateOf } from "./storing.ts";

/** A local has been given values of two shapes. The method is written again, with the shape that holds both. */
export class Mixed extends Error {
  readonly variable: Declaration;

  constructor(variable: Declaration) {
    super(`${variable.name} has values of two shapes`);
    this.variable = variable;
  }
}

interface Local {
  readonly identifier: string;
  /** The keyword with which its first assignment declares it, if that can. */
  readonly keyword: "let" | "const" | undefined;
  shape: Shape | undefined;
}

export class Variables {
  readonly #site: Site;
  readonly #mixed: Pick<ReadonlySet<Declaration>, "has">;
  readonly #isB0: boolean;
  readonly #locals = new Map<Declaration, Local>();
  #replaced: ReadonlySet<Declaration> = new Set();

  /** In B0 a function is an array, whose indices never change. Elsewhere only a name's typing can promise that. */
  constructor(site: Site, mixed: Pick<ReadonlySet<Declaration>, "has">, isB0: boolean) {
    this.#site = site;
    this.#mixed = mixed;
    this.#isB0 = isB0;
  }

  /**
   * Only the invariant keeps an assigned index in range. It says nothing of a local, nor of what a variable
   * holds before the function replaces it, so the index is checked for those.
   */
  enter(body: Substitution): void {
    const isReplacedLater = (variable: Declaration) =>
      nodesOf(body).filter((each) => replaces(each, variable)).length >
      (startsByReplacing(body, variable) ? 1 : 0);
    this.#replaced = new Set(changedBy(body).filter(isReplacedLater));
  }

  /** The statements of a scope, after the declarations that they do not make themselves. */
  scoped(variables: readonly Declaration[], scope: Substitution, write: () => string[]): string[] {
    const locals = variables.map((variable) => {
      const isOnce = changedBy(scope).filter((each) => each === variable).length === 1;
      const keyword = startsByReplacing(scope, variable) ? (isOnce ? "const" : "let") : undefined;
      const local: Local = {
        identifier: this.#site.claim(variable.name),
        keyword,
        shape: undefined,
      };
      this.#locals.set(variable, local);
      return local;
    });
    const statements = write();
    // The compiler cannot see what the proof does: that each is assigned before it is read.
    const declarations = locals.flatMap(({ identifier, keyword, shape }) =>
      shape && !keyword ? `let ${identifier}!: ${typeText(shape, this.#site.meanings)};` : [],
    );
    return [...declarations, ...statements];
  }

  /** Declares a name with the value that it starts with. */
  define(variable: Declaration, value: Code, keyword: "let" | "const" = "const"): string {
    this.#locals.set(variable, {
      identifier: this.#site.claim(variable.name),
      keyword,
      shape: undefined,
    });
    return this.receive(variable, value);
  }

  assign(variable: Declaration, value: Formula): string {
    const [site, target, local] = [this.#site, nameOf(variable), this.#locals.get(variable)];
    if (!local)
      return stored(target, site.value(target), value, this.#replaced.has(variable), site);
    if (this.#mixed.has(variable)) return this.receive(variable, site.value(value));
    const update =
      this.#isB0 && local.shape
        ? updateOf(target, site.value(target), value, true, site)
        : undefined;
    const mayBeArray = this.#isB0 || !isOperation(value, "{}");
    return (
      update ??
      this.receive(variable, site.value(value, mayBeArray ? arrayShapeOf(value, site) : undefined))
    );
  }

  receive(variable: Declaration, value: Code): string {
    const [site, local] = [this.#site, this.#locals.get(variable)];
    const isFirst = local !== undefined && local.shape === undefined;
    if (isFirst) {
      local.shape = this.#mixed.has(variable) ? plainShape(variable.type) : value.shape;
      site.bind(variable, { text: local.identifier, shape: local.shape });
    }
    const place = site.value(nameOf(variable));
    if (local && !this.#mixed.has(variable) && !isSameShape(place.shape, value.shape))
      throw new Mixed(variable);
    // To copy or convert a value is to mention it several times.
    const isTakenApart = !isOwned(value) || !isSameShape(place.shape, value.shape);
    const result = value.hasEffects && isTakenApart ? site.claim("result") : undefined;
    const call = result ? `const ${result} = ${value.text};\n` : "";
    const text = owned(
      converted({ ...value, text: result ?? value.text }, place.shape, site),
      site,
    );
    noteStored(place, site);
    if (!isFirst || !local.keyword) return `${call}${place.text} = ${text};`;
    const isPlain =
      place.shape.type.kind === "integer" && !(value.isLiteral && local.keyword === "const");
    const annotation = isPlain ? "" : `: ${typeText(place.shape, site.meanings)}`;
    return `${call}${local.keyword} ${place.text}${annotation} = ${text};`;
  }
}
