// The linear equations between some integer terms that hold in every sample, such as `2 * pairs = socks`.

import type { Value } from "@b-machines/kernel";

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? (a < 0 ? -a : a) : gcd(b, a % b));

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
    basis = basis.flatMap((sum, at) => {
      const next = sum.map(
        (factor, column) => factor * weight - (pivot[column] ?? 0n) * (totals[at] ?? 0n),
      );
      const divisor = next.reduce(gcd);
      return at === index ? [] : [next.map((factor) => factor / divisor)];
    });
  }
  const side = (sum: readonly bigint[], sign: bigint) =>
    sum
      .flatMap((factor, at) => {
        const [size, name] = [factor * sign, names[at]];
        if (size <= 0) return [];
        return !name ? `${size}` : size === 1n ? name : `${size} * ${name}`;
      })
      .join(" + ") || "0";
  return basis.map((sum) => {
    const sign = (sum.find((factor) => factor !== 0n) ?? 1n) > 0 ? 1n : -1n;
    return `${side(sum, sign)} = ${side(sum, -sign)}`;
  });
}
