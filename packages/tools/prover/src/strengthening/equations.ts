// The linear equations between some integer terms that hold in every sample, such as `2 * pairs = socks`.

import type { Value } from "@b-machines/kernel";

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? (a < 0 ? -a : a) : gcd(b, a % b));

/** The factor of each term, and then a constant. */
type Sum = readonly bigint[];

/** `a * one - b * other`, in lowest terms. */
function combined(one: Sum, a: bigint, other: Sum, b: bigint): bigint[] {
  const sum = one.map((factor, column) => factor * a - (other[column] ?? 0n) * b);
  const divisor = sum.reduce(gcd);
  return sum.map((factor) => factor / divisor);
}

/** Another basis, in which no sum loses terms by having a multiple of another added to it. */
function shortened(basis: readonly Sum[]): readonly Sum[] {
  const lengthOf = (sum: Sum) => sum.filter((factor) => factor !== 0n).length;
  for (const [index, sum] of basis.entries())
    for (const other of basis)
      for (const [column, factor] of other.entries()) {
        if (other === sum || !factor || !sum[column]) continue;
        const shorter = combined(sum, factor, other, sum[column]);
        if (lengthOf(shorter) < lengthOf(sum)) return shortened(basis.with(index, shorter));
      }
  return basis;
}

/** Each row has the values of the terms in one state. Gaussian elimination keeps a basis of the sums that are zero in all of them. */
export function equationsOf(
  terms: readonly string[],
  rows: readonly (readonly (Value | undefined)[])[],
): string[] {
  const names = [...terms, ""];
  let basis = names.map((_, one) => names.map((_, other) => BigInt(one === other)));
  for (const row of rows) {
    const values = [...row, 1].map((each) =>
      typeof each === "number" || typeof each === "bigint" ? BigInt(each) : 0n,
    );
    const totals = basis.map((sum) =>
      sum.reduce((total, factor, at) => total + factor * (values[at] ?? 0n), 0n),
    );
    const index = totals.findIndex((each) => each !== 0n);
    const [pivot, weight] = [basis[index], totals[index]];
    if (!pivot || !weight) continue;
    basis = basis.flatMap((sum, at) =>
      at === index ? [] : [combined(sum, weight, pivot, totals[at] ?? 0n)],
    );
  }
  const side = (sum: Sum, sign: bigint) =>
    sum
      .flatMap((factor, at) => {
        const [size, name] = [factor * sign, names[at]];
        if (size <= 0) return [];
        return !name ? `${size}` : size === 1n ? name : `${size} * ${name}`;
      })
      .join(" + ") || "0";
  return shortened(basis).map((sum) => {
    const sign = (sum.find((factor) => factor !== 0n) ?? 1n) > 0 ? 1n : -1n;
    return `${side(sum, sign)} = ${side(sum, -sign)}`;
  });
}
