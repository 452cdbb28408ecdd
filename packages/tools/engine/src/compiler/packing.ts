// A state as a row of 32-bit words. Each variable has as many bits as its type needs, or as the
// invariant allows an integer. A state that does not fit has no row: it is never wrapped around.

import type { Program } from "../evaluator/program.ts";
import type { State } from "../evaluator/setup.ts";
import { boundsOf } from "../evaluator/solver/bounds.ts";
import { conjuncts } from "../evaluator/term.ts";
import { bailOut, bitsFor, type Codec } from "./codes/codec.ts";
import { IntegerCodec, PLAIN } from "./codes/scalars.ts";
import { SETUP, type Compilation, type Scope } from "./compilation.ts";
import type { Binding } from "./script.ts";

interface Field {
  readonly slot: number;
  readonly codec: Codec;
  readonly word: number;
  readonly shift: number;
  readonly bits: number;
  /** The code that all zeros stand for. */
  readonly low: number;
}

const maskOf = ({ bits, shift }: Field) => (2 ** bits - 1) << shift;

export class Packing {
  readonly width: number;
  /** The setup's first, then the variables'. */
  readonly #fields: Field[] = [];
  readonly #bySlot: ReadonlyMap<number, Field>;

  constructor(
    { variables, clauses }: Program,
    { codecs, common, setups, environment }: Compilation,
  ) {
    const bounds = boundsOf(
      clauses.flatMap(({ term }) => conjuncts(term)),
      environment.context.begin(common),
    );
    let [word, used] = [0, 0];
    const place = (slot: number, codec: Codec, [low, high]: readonly [number, number]) => {
      const isNarrow = low <= high && Math.max(-low, high) < PLAIN;
      const bits = isNarrow ? bitsFor(high - low + 1) : 32;
      if (used + bits > 32) [word, used] = [word + 1, 0];
      this.#fields.push({ slot, codec, word, shift: used % 32, bits, low: isNarrow ? low : 0 });
      used += bits;
    };
    place(SETUP, codecs.integer, [0, setups.length - 1]);
    for (const { slot, type } of variables) {
      const codec = codecs.of(type);
      const range = codec === codecs.integer ? bounds.get(slot) : undefined;
      place(slot, codec, range ?? [0, codec.limit - 1]);
    }
    this.width = word + 1;
    this.#bySlot = new Map(this.#fields.map((field) => [field.slot, field]));
  }

  /** Throws an `Undecided` if the state does not fit. */
  pack(setup: number, state: State, row: Int32Array): void {
    const values = [setup, ...state];
    row.fill(0);
    for (const [index, { codec, word, shift, bits, low }] of this.#fields.entries()) {
      const offset = codec.encode(values[index] ?? 0) - low;
      if (bits < 32 && (offset < 0 || offset >= 2 ** bits)) bailOut();
      row[word] = (row[word] ?? 0) | (offset << shift);
    }
  }

  unpack(words: Int32Array, start: number): { setup: number; state: State } {
    const [setup, ...state] = this.#fields.map((field) => {
      const bits = (words[start + field.word] ?? 0) & maskOf(field);
      return field.codec.decode(((bits >>> field.shift) + field.low) | 0);
    });
    return { setup: Number(setup), state };
  }

  /** Reads one slot's code from the row that starts at `words[start]`. */
  readerOf(slot: number): (words: Int32Array, start: number) => number {
    const field = this.#bySlot.get(slot);
    if (!field) throw new RangeError(`a state has no slot ${slot}`);
    const { word, shift, low } = field;
    const mask = maskOf(field);
    return (words, start) => ((((words[start + word] ?? 0) & mask) >>> shift) + low) | 0;
  }

  /** Code for each variable, read from the array with this name. `used` collects those that are taken. */
  scopeOver(row: string, used = new Set<number>(), binding?: Binding): Scope {
    return new Map(
      this.#fields.map(({ slot, codec, word, shift, bits, low }) => {
        const field =
          bits === 32 ? `${row}[${word}]` : `(${row}[${word}] >> ${shift} & ${2 ** bits - 1})`;
        const variable = {
          codec,
          binding,
          bound: codec instanceof IntegerCodec && bits < 32 ? Math.abs(low) + 2 ** bits : undefined,
          get js() {
            used.add(slot);
            return low === 0 ? field : `(${field} + (${low}))`;
          },
        };
        return [slot, variable];
      }),
    );
  }

  /** The words that some writes change: a test that they fit, and code for each word's new value. */
  wordsAfter(writes: Scope, row: string): { fits: string; words: Map<number, string> } {
    const tests: string[] = [];
    const changed = new Map<number, { mask: number; parts: string[] }>();
    for (const [slot, { js, codec }] of writes) {
      const field = this.#bySlot.get(slot);
      if (!field) continue;
      const { word, shift, bits, low } = field;
      // Codes of two codecs cannot be mixed, so the code would bail out.
      if (codec !== field.codec) tests.push("false");
      if (codec instanceof IntegerCodec && bits < 32)
        tests.push(`${js} >= ${low} && ${js} < ${low + 2 ** bits}`);
      const { mask = 0, parts = [] } = changed.get(word) ?? {};
      changed.set(word, {
        mask: mask | maskOf(field),
        parts: [...parts, `${js} - (${low}) << ${shift}`],
      });
    }
    const words = [...changed].map(
      ([word, { mask, parts }]) =>
        [word, `${row}[${word}] & ${~mask} | ${parts.join(" | ")}`] as const,
    );
    return { fits: `(${tests.join(" && ") || "true"})`, words: new Map(words) };
  }

  /** The bits of some slots, by word. */
  masksOf(slots: Iterable<number>): [word: number, mask: number][] {
    const masks = new Map<number, number>();
    for (const field of [...slots].flatMap((slot) => this.#bySlot.get(slot) ?? []))
      masks.set(field.word, (masks.get(field.word) ?? 0) | maskOf(field));
    return [...masks];
  }

  /** The bits that one word has if these slots have these codes. It is the word with the narrowest field. */
  patternOf(codes: ReadonlyMap<number, number>): [word: number, mask: number, bits: number] {
    const fields = [...codes.keys()].flatMap((slot) => this.#bySlot.get(slot) ?? []);
    const word = fields.toSorted((a, b) => a.bits - b.bits)[0]?.word ?? 0;
    let [mask, bits] = [0, 0];
    for (const field of fields.filter((each) => each.word === word)) {
      mask |= maskOf(field);
      bits |= (((codes.get(field.slot) ?? 0) - field.low) << field.shift) & maskOf(field);
    }
    return [word, mask, bits];
  }
}
