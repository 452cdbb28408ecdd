// Code that builds pairs, records and sets, takes them apart, and applies an operator to them.

import type { Operator } from "@b-machines/language";
import type { Codec } from "./codes/codec.ts";
import { Gathering } from "./codes/drafts.ts";
import { OPERATORS_ON_CODES } from "./codes/operators.ts";
import { PairCodec, RecordCodec } from "./codes/pairs.ts";
import type { OnCodes } from "./codes/set-operators.ts";
import { lowestBit, SetCodec } from "./codes/sets.ts";
import { UNCOMPILED, type Coded, type Compilation } from "./compilation.ts";
import { operatorOfEvaluator } from "./fallback.ts";
import { cachedCall } from "./memo.ts";

/** The operators that give the subsets of a set. `n` asks for those that are not empty. */
export const SUBSETS = new Map(Object.entries({ POW: "", POW1: "n", FIN: "", FIN1: "n" }));

export function setCodecOf({ codec }: Pick<Coded, "codec">): SetCodec {
  if (codec instanceof SetCodec) return codec as SetCodec;
  throw UNCOMPILED;
}

/** Evaluates a value once for code that mentions it several times, or not at all. */
export function shared(
  { script }: Compilation,
  value: Coded,
  use: (value: Coded) => string,
): string {
  if (/^x\d+$|^\(-?\d+\)$/.test(value.js)) return use(value);
  const js = script.temporary();
  return `(${js} = ${value.js}, ${use({ js, codec: value.codec, bound: value.bound })})`;
}

export function tupleOf({ codecs, script }: Compilation, parts: readonly Coded[]): Coded {
  return parts.reduce((first, second) => {
    const codec = codecs.pair(first.codec, second.codec);
    const js =
      codec.limit < Infinity
        ? `(${first.js} << ${codec.shift} | ${second.js})`
        : `${script.use(codec)}.of(${first.js}, ${second.js})`;
    return { js, codec };
  });
}

/** Pairs nest to the left. Each part mentions the tuple again. */
export function partsOf(compilation: Compilation, tuple: Coded, count: number): Coded[] {
  const { js, codec } = tuple;
  if (count === 1) return [tuple];
  if (!(codec instanceof PairCodec)) throw UNCOMPILED;
  const [first, second] =
    codec.limit < Infinity
      ? [`(${js} >> ${codec.shift})`, `(${js} & ${2 ** codec.shift - 1})`]
      : [
          `${compilation.script.use(codec)}.firstOf(${js})`,
          `${compilation.script.use(codec)}.secondOf(${js})`,
        ];
  return [
    ...partsOf(compilation, { js: first, codec: codec.first }, count - 1),
    { js: second, codec: codec.second },
  ];
}

export function fieldsOf(compilation: Compilation, { js, codec }: Coded): Map<string, Coded> {
  if (!(codec instanceof RecordCodec)) throw UNCOMPILED;
  const parts = partsOf(compilation, { js, codec: codec.tuple }, codec.names.length);
  return new Map(parts.map((part, index) => [codec.names[index] ?? "", part]));
}

/** The start of a loop over a set, in the order of its elements. One brace closes it. */
export function loopOver({ script }: Compilation, set: Coded): { open: string; item: Coded } {
  const codec = setCodecOf(set);
  const [code, size, index, rest, js] = Array.from({ length: 5 }, () => script.newName());
  const bit = script.call(lowestBit, `${rest}`);
  const listed = (start: string) => `${script.use(codec.lists)}.words[${start} + 1 + ${index}]`;
  const item = {
    all: bit,
    some: `${code} >= 0 ? ${bit} : ${listed(`-${code}`)}`,
    none: listed(`${code}`),
  }[codec.bitFields];
  return {
    open: `const ${code} = ${set.js}, ${size} = ${script.use(codec)}.walk(${code});
      for (let ${index} = 0, ${rest} = ${code}; ${index} < ${size}; ${index}++, ${rest} &= ${rest} - 1) {
        const ${js} = ${item};\n`,
    item: { js: `${js}`, codec: codec.element },
  };
}

/** Lays out some values, and gives `finish` the code of their array. */
export function laidOut(
  { script }: Compilation,
  items: readonly Coded[],
  finish: (array: string) => string,
): string {
  const array = script.use(new Int32Array(items.length));
  return `(${[...items.map(({ js }, index) => `${array}[${index}] = ${js}`), finish(array)].join(", ")})`;
}

/** The pieces of code for collecting values. */
export function gathering({ script }: Compilation) {
  const name = script.use(new Gathering());
  return {
    start: `${name}.count = 0;\n`,
    add: ({ js }: Coded) => `${name}.add(${js});`,
    items: `${name}.items`,
    count: `${name}.count`,
  };
}

export function sizeOf({ script }: Compilation, set: Coded): string {
  return `${script.use(setCodecOf(set))}.size(${set.js})`;
}

export function setOf(compilation: Compilation, codec: SetCodec, items: readonly Coded[]): Coded {
  const { script } = compilation;
  if (codec.bitFields === "all")
    return { js: `(${items.map(({ js }) => `1 << ${js}`).join(" | ") || "0"})`, codec };
  const made = (codes: readonly Coded[]) =>
    laidOut(compilation, codes, (array) => `${script.use(codec)}.of(${array}, ${codes.length})`);
  if (items.length > 2) return { js: made(items), codec };
  const parameters = items.map((item, index) => ({ js: `item${index}`, codec: item.codec }));
  const js = cachedCall(
    compilation,
    [codec, `set of ${items.length}`],
    items.map((item) => item.js),
    () => `(${parameters.map((each) => each.js).join(", ")}) => ${made(parameters)}`,
  );
  return { js, codec };
}

export function has(compilation: Compilation, set: Coded, item: Coded): string {
  const codec = setCodecOf(set);
  return codec.bitFields === "all"
    ? `(${set.js} >> ${item.js} & 1)`
    : `${compilation.script.use(codec)}.has(${set.js}, ${item.js})`;
}

const ON_BITS = new Map<string, (a: string, b: string) => string>([
  ["\\/", (a, b) => `(${a} | ${b})`],
  ["/\\", (a, b) => `(${a} & ${b})`],
  ["-", (a, b) => `(${a} & ~${b})`],
  ["\\", (a, b) => `(${a} & ~${b})`],
  ["<:", (a, b) => `((${a} & ~${b}) === 0)`],
]);

/** An operator of one or two operands. */
export function operated(
  compilation: Compilation,
  operator: Operator,
  codec: Codec,
  operands: readonly Coded[],
): Coded {
  const [a, b] = operands;
  const onBits = ON_BITS.get(operator);
  const bitFields = a?.codec instanceof SetCodec ? a.codec.bitFields : "none";
  if (!a || !b || !onBits || bitFields === "none")
    return { js: onLists(compilation, operator, codec, operands), codec };
  if (bitFields === "all") return { js: onBits(a.js, b.js), codec };
  const js = shared(compilation, a, (x) =>
    shared(
      compilation,
      b,
      (y) =>
        `((${x.js} | ${y.js}) >= 0 ? ${onBits(x.js, y.js)} : ${onLists(compilation, operator, codec, [x, y])})`,
    ),
  );
  return { js, codec };
}

function onLists(
  compilation: Compilation,
  operator: Operator,
  codec: Codec,
  operands: readonly Coded[],
): string {
  const codecs = operands.map((operand) => operand.codec);
  const own = OPERATORS_ON_CODES.get(operator) as ((...codecs: Codec[]) => OnCodes) | undefined;
  // Some operators on sequences take strings too.
  const isText = ["size", "^", "rev"].includes(operator) && !(codecs[0] instanceof SetCodec);
  return cachedCall(
    compilation,
    [operator, compilation.codecs.keyOf(codec, ...codecs)],
    operands.map((operand) => operand.js),
    () =>
      compilation.script.use(
        own && !isText
          ? own(codec, ...codecs)
          : operatorOfEvaluator(compilation, operator, codec, codecs),
      ),
  );
}
