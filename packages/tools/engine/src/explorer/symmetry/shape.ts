// Where the elements of deferred sets lie inside a code, and how to rename them there.

import type { Codec } from "../../compiler/codes/codec.ts";
import { PairCodec, RecordCodec } from "../../compiler/codes/pairs.ts";
import { SetCodec } from "../../compiler/codes/sets.ts";

/** The elements of all the deferred sets are numbered in one run. `offset` is the number of a set's first. */
export type Shape =
  | { readonly kind: "fixed" }
  | { readonly kind: "element"; readonly offset: number }
  | { readonly kind: "set"; readonly codec: SetCodec; readonly element: Shape }
  | {
      readonly kind: "pair";
      readonly codec: PairCodec;
      readonly first: Shape;
      readonly second: Shape;
    };

const FIXED: Shape = { kind: "fixed" };

export function shapeOf(codec: Codec, offsets: ReadonlyMap<Codec, number>): Shape {
  if (codec instanceof RecordCodec) return shapeOf(codec.tuple, offsets);
  if (codec instanceof PairCodec) {
    const [first, second] = [shapeOf(codec.first, offsets), shapeOf(codec.second, offsets)];
    return first === FIXED && second === FIXED ? FIXED : { kind: "pair", codec, first, second };
  }
  if (isSetCodec(codec)) {
    const element = shapeOf(codec.element, offsets);
    return element === FIXED ? FIXED : { kind: "set", codec, element };
  }
  const offset = offsets.get(codec);
  return offset === undefined ? FIXED : { kind: "element", offset };
}

const isSetCodec = (codec: Codec): codec is SetCodec => codec instanceof SetCodec;

/** `permutation` has the new number of each element, which is one of the same set. */
export function renamed(shape: Shape, code: number, permutation: Int32Array): number {
  switch (shape.kind) {
    case "fixed":
      return code;
    case "element":
      return (permutation[shape.offset + code] ?? 0) - shape.offset;
    case "pair":
      return shape.codec.of(
        renamed(shape.first, shape.codec.firstOf(code), permutation),
        renamed(shape.second, shape.codec.secondOf(code), permutation),
      );
    case "set":
      return shape.codec.from(
        shape.codec.items(code).map((item) => renamed(shape.element, item, permutation)),
      );
  }
}
