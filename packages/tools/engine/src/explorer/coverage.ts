import type { Model, Step } from "@b-machines/kernel";

/** Which operations were enabled, and which elements of enumerated sets each gave as an output. */
export class Coverage {
  readonly #model: Model;
  readonly #seen = new Map<string, Set<unknown>>();

  constructor(model: Model) {
    this.#model = model;
  }

  note({ operation, outputs }: Pick<Step, "operation" | "outputs">): void {
    const seen = this.#seen.get(operation) ?? new Set();
    for (const value of Object.values(outputs)) if (typeof value === "string") seen.add(value);
    this.#seen.set(operation, seen);
  }

  get operationsMissed(): string[] {
    return this.#model.declarations.operations
      .map(({ name }) => name)
      .filter((name) => !this.#seen.has(name));
  }

  /** Operations often share one set of reports, so an element is missed only if none gave it. */
  get outputsMissed(): string[] {
    const seen = [...this.#seen.values()];
    return [...reportsOf(this.#model)].filter(
      (element) => !seen.some((given) => given.has(element)),
    );
  }
}

/** The elements of the enumerated sets from which its operations give outputs. */
export function reportsOf({ declarations }: Model): Set<string> {
  return new Set(
    declarations.operations.flatMap(({ outputs }) =>
      outputs.flatMap(({ type }) =>
        type.kind === "given" && !type.isDeferred ? type.elements : [],
      ),
    ),
  );
}
