// Compiled code holds every value as a 32-bit integer, its code. Two values of a type are equal
// exactly when their codes are.

import type { Value } from "@b-machines/kernel";
import { Undecided } from "../../evaluator/interruptions.ts";

export interface Codec {
  /** Codes lie from 0 to below this, or anywhere if it is Infinity. */
  readonly limit: number;
  /** How many values the type has. */
  readonly count: number;
  /** Whether the codes that are not negative are in the order of their values. */
  readonly isOrdered: boolean;
  encode(value: Value): number;
  decode(code: number): Value;
  /** Agrees with the kernel's `compare`. */
  compare(left: number, right: number): number;
}

const BAILED_OUT = new Undecided("bailed-out");

/** For a fault, or anything else out of the ordinary. The evaluator then says what it means. */
export function bailOut(): never {
  throw BAILED_OUT;
}

export function precedes(codec: Codec, left: number, right: number): boolean {
  return (left | right) >= 0 && codec.isOrdered ? left < right : codec.compare(left, right) < 0;
}

export const bitsFor = (limit: number) =>
  limit > 2 ** 31 ? 32 : 32 - Math.clz32(Math.max(limit - 1, 0));
