// Calls and outputs of one machine in the words of another. Both are matched by position.

import {
  pair,
  recordOf,
  setFrom,
  type BType,
  type Declaration,
  type Model,
  type OperationDeclaration,
  type Value,
} from "@b-machines/kernel";
import { formatHeader, type Call } from "../call.ts";
import type { Mapping } from "./verdicts.ts";

/** A mapping that need not be known in full. */
export type Names = Record<keyof Mapping, { get(name: string): string | undefined }>;

type Given = Extract<BType, { kind: "given" }>;

export class Translation {
  readonly #names: Names;
  readonly #to: Model;
  readonly #sources: ReadonlyMap<string, OperationDeclaration>;
  readonly #targets: ReadonlyMap<string, OperationDeclaration>;

  constructor(from: Model, to: Model, names: Names) {
    const headersOf = ({ declarations }: Model) =>
      new Map(declarations.operations.map((each) => [each.name, each]));
    this.#names = names;
    this.#to = to;
    this.#sources = headersOf(from);
    this.#targets = headersOf(to);
  }

  /** The two headers, if the operation has a counterpart that fits it. Otherwise the reason. */
  headersOf(operation: string): readonly [OperationDeclaration, OperationDeclaration] | string {
    const source = this.#sources.get(operation);
    const target = this.#targets.get(this.#names.operations.get(operation) ?? "");
    if (!source || !target) return `${this.#to.name} has no operation ${operation}`;
    if (fits(source, target)) return [source, target];
    return `${this.#to.name} has ${signatureOf(target)}, in place of ${signatureOf(source)}`;
  }

  /** The same call, or the reason why there is none. */
  call({ operation, args }: Call): Call | string {
    const headers = this.headersOf(operation);
    if (typeof headers === "string") return headers;
    const [source, target] = headers;
    const entries: [string, Value][] = [];
    for (const [index, from] of source.params.entries()) {
      const to = target.params[index] ?? from;
      const value = this.#value(args[from.name], from.type, to.type);
      if (value === undefined)
        return `in ${this.#to.name}, the input ${to.name} of ${target.name} is in ${notationOf(to.type, true)}`;
      entries.push([to.name, value]);
    }
    return { operation: target.name, args: Object.fromEntries(entries) };
  }

  /** An output that has no counterpart is undefined. */
  outputs(operation: string, values: readonly Value[]): (Value | undefined)[] {
    const headers = this.headersOf(operation);
    if (typeof headers === "string") return values.map(() => undefined);
    const [source, target] = headers;
    return source.outputs.map(({ type }, index) =>
      this.#value(values[index], type, target.outputs[index]?.type ?? type),
    );
  }

  #value(value: Value | undefined, from: BType, to: BType): Value | undefined {
    if (value === undefined || givenIn(from).length === 0) return value;
    if (typeof value === "string" && from.kind === "given" && to.kind === "given") {
      // The elements of a deferred set are all alike, so any way of pairing them is as good as another.
      if (from.isDeferred || to.isDeferred) return to.elements[from.elements.indexOf(value)];
      const element = this.#names.elements.get(value);
      return element !== undefined && to.elements.includes(element) ? element : undefined;
    }
    if (typeof value !== "object") return value;
    const [sources, targets] = [partsOf(from), partsOf(to)];
    const all = (values: readonly Value[], place: (index: number) => number) => {
      const parts = values.map((each, index) =>
        this.#value(each, sources[place(index)] ?? from, targets[place(index)] ?? to),
      );
      return parts.every((each) => each !== undefined) ? parts : undefined;
    };
    if (value.kind === "set") {
      const elements = all(value.elements, () => 0);
      return elements && setFrom(elements);
    }
    if (value.kind === "pair") {
      const [first, second] = all([value.first, value.second], (index) => index) ?? [];
      return first === undefined || second === undefined ? undefined : pair(first, second);
    }
    if (value.kind !== "record") return value;
    const names = Object.keys(value.fields).sort();
    const fields = all(
      names.flatMap((name) => value.fields[name] ?? []),
      (index) => index,
    );
    return (
      fields &&
      recordOf(Object.fromEntries(fields.map((each, index) => [names[index] ?? "", each])))
    );
  }
}

const fieldsOf = ({ fields }: Extract<BType, { kind: "record" }>) =>
  Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));

export function partsOf(type: BType): BType[] {
  if (type.kind === "set") return [type.element];
  if (type.kind === "pair") return [type.first, type.second];
  return type.kind === "record" ? fieldsOf(type).map(([, each]) => each) : [];
}

export function givenIn(type: BType): Given[] {
  return type.kind === "given" ? [type] : partsOf(type).flatMap(givenIn);
}

/** The sets of an operation's inputs and outputs, in order. */
export const setsOf = ({ params, outputs }: OperationDeclaration): Given[] =>
  [...params, ...outputs].flatMap(({ type }) => givenIn(type));

/** The elements of enumerated sets that a caller can give or be given. */
export function elementsOf({ declarations }: Model): string[] {
  const sets = declarations.operations.flatMap(setsOf).filter(({ isDeferred }) => !isDeferred);
  return [...new Set(sets.flatMap(({ elements }) => elements))];
}

/** Whether two operations have the same types, if the names of sets are ignored. */
export function fits(a: OperationDeclaration, b: OperationDeclaration): boolean {
  const areAlike = (left: readonly Declaration[], right: readonly Declaration[]) =>
    left.length === right.length &&
    left.every(({ type }, index) => isAlike(type, right[index]?.type));
  return areAlike(a.params, b.params) && areAlike(a.outputs, b.outputs);
}

function isAlike(a: BType, b: BType | undefined): boolean {
  if (a.kind !== b?.kind) return false;
  const labelsOf = (type: BType) =>
    type.kind === "record" ? Object.keys(type.fields).sort().join() : "";
  const others = partsOf(b);
  return (
    labelsOf(a) === labelsOf(b) && partsOf(a).every((part, index) => isAlike(part, others[index]))
  );
}

function signatureOf(header: OperationDeclaration): string {
  const typed = (each: Declaration) => ({
    ...each,
    name: `${each.name} : ${notationOf(each.type)}`,
  });
  return formatHeader({
    ...header,
    params: header.params.map(typed),
    outputs: header.outputs.map(typed),
  });
}

/** The set of all its values, in B. */
export function notationOf(type: BType, listsElements = false): string {
  const inner = (part: BType) => notationOf(part, listsElements);
  switch (type.kind) {
    case "integer":
      return "INTEGER";
    case "boolean":
      return "BOOL";
    case "string":
      return "STRING";
    case "given":
      return listsElements ? `{${type.elements.join(", ")}}` : type.name;
    case "set":
      return `POW(${inner(type.element)})`;
    case "pair":
      return `${inner(type.first)} * ${type.second.kind === "pair" ? `(${inner(type.second)})` : inner(type.second)}`;
    case "record":
      return `struct(${fieldsOf(type)
        .map(([name, each]) => `${name}: ${inner(each)}`)
        .join(", ")})`;
  }
}

/** Each name stands for itself. */
export function identityOn(model: Model): Mapping {
  const toItself = (names: string[]) => new Map(names.map((name) => [name, name]));
  return {
    operations: toItself(model.declarations.operations.map(({ name }) => name)),
    elements: toItself(elementsOf(model)),
  };
}

/** In words, an operation of the other machine that none of the reference's corresponds to. */
export function addedOperation(
  { declarations }: Model,
  { operations }: Mapping,
): string | undefined {
  const matched = new Set(operations.values());
  const added = declarations.operations.find(({ name }) => !matched.has(name));
  return added && `it also has the operation ${added.name}`;
}

export function inverseOf({ operations, elements }: Mapping): Mapping {
  const inverse = (map: ReadonlyMap<string, string>) => new Map([...map].map(([a, b]) => [b, a]));
  return { operations: inverse(operations), elements: inverse(elements) };
}

/** A set that cannot be listed is known only by how it is written, so two that read differently may be equal. */
export function isListed(value: Value): boolean {
  if (typeof value !== "object") return true;
  if (value.kind === "pair") return isListed(value.first) && isListed(value.second);
  if (value.kind === "set") return value.every(isListed);
  return value.kind === "record"
    ? Object.values(value.fields).every(isListed)
    : value.kind !== "infinite";
}
