// How a value of B is held in plain TypeScript. Its type does not say: a set of pairs may be an array or a list.

import type { Type } from "@b-machines/language";
import { elementOf, sidesOf } from "@b-machines/system";

export type Shape = Simple | RecordShape | ArrayShape;

/** A pair is a tuple, and a set is a list with nothing in it twice. Their parts have the `plainShape` of their types. */
interface Simple {
  readonly kind: "scalar" | "pair" | "set";
  readonly type: Type;
}

export interface RecordShape {
  readonly kind: "record";
  readonly type: Type;
  readonly fields: ReadonlyMap<string, Shape>;
}

/** A total function, nested once for each dimension. A sequence is one that starts from 1. */
export interface ArrayShape {
  readonly kind: "array";
  readonly type: Type;
  readonly dimensions: readonly [Dimension, ...Dimension[]];
  readonly item: Shape;
}

/** An interval is a JavaScript array, whose length says where it ends. An enumerated set, or BOOL, is an object's keys. */
export type Dimension =
  | { readonly kind: "interval"; readonly type: Type; readonly from: number }
  | { readonly kind: "keys"; readonly type: Type };

/** The shape that can hold every finite value of a type. */
export function plainShape(type: Type): Shape {
  if (type.kind === "set" || type.kind === "pair") return { kind: type.kind, type };
  if (type.kind !== "record") return { kind: "scalar", type };
  const fields = new Map([...type.fields].map(([name, each]) => [name, plainShape(each)]));
  return { kind: "record", type, fields };
}

export const memberShape = ({ type }: Shape): Shape => plainShape(elementOf(type));

export function sequenceShape(type: Type, item?: Shape): ArrayShape {
  const [index, value] = sidesOf(elementOf(type));
  const dimensions = [{ kind: "interval", type: index, from: 1 }] as const;
  return { kind: "array", type, dimensions, item: item ?? plainShape(value) };
}

export function isSequence(shape: Shape): shape is ArrayShape {
  if (shape.kind !== "array" || shape.dimensions.length > 1) return false;
  return shape.dimensions[0].kind === "interval" && shape.dimensions[0].from === 1;
}

/** What one index into an array gives. */
export function rowShape(shape: ArrayShape): Shape {
  const [, next, ...rest] = shape.dimensions;
  return next ? { ...shape, dimensions: [next, ...rest] } : shape.item;
}

export function fieldShape(shape: Shape, name: string): Shape {
  const field = shape.kind === "record" ? shape.fields.get(name) : undefined;
  if (!field) throw new RangeError(`a well-typed formula has a record with ${name} here`);
  return field;
}

/** For two shapes of one type. */
export function isSameShape(a: Shape, b: Shape): boolean {
  if (a.kind === "record")
    return [...a.fields].every(([name, each]) => isSameShape(each, fieldShape(b, name)));
  if (a.kind !== "array" || b.kind !== "array") return a.kind === b.kind;
  return haveSameStarts(a.dimensions, b.dimensions) && isSameShape(a.item, b.item);
}

export function haveSameStarts(a: readonly Dimension[], b: readonly Dimension[]): boolean {
  const startsOf = (all: readonly Dimension[]) =>
    all.map((each) => (each.kind === "interval" ? each.from : each.kind)).join();
  return startsOf(a) === startsOf(b);
}

/** Whether a value of this shape can be changed in place. */
export const isMutable = ({ kind }: Shape): boolean => kind === "array" || kind === "record";

/** Another machine's shape, with the types that this one knows it by: a set parameter there is its argument here. */
export function retyped(shape: Shape, type: Type): Shape {
  if (shape.kind === "record" && type.kind === "record") {
    const fields = [...type.fields].map(
      ([name, each]) => [name, retyped(fieldShape(shape, name), each)] as const,
    );
    return { kind: "record", type, fields: new Map(fields) };
  }
  if (shape.kind !== "array") return plainShape(type);
  const [key, value] = sidesOf(elementOf(type));
  const types = factorsOf(key, shape.dimensions.length);
  const typed = (each: Dimension, index: number) => ({ ...each, type: types[index] ?? key });
  const [first, ...rest] = shape.dimensions;
  const dimensions = [
    typed(first, 0),
    ...rest.map((each, index) => typed(each, index + 1)),
  ] as const;
  return { kind: "array", type, dimensions, item: retyped(shape.item, value) };
}

function factorsOf(type: Type, count: number): Type[] {
  if (count === 1) return [type];
  const [first, second] = sidesOf(type);
  return [...factorsOf(first, count - 1), second];
}
