// The one member of its class that stands for a list of values, as codes.

import type { BType, Value } from "@b-machines/kernel";
import type { GivenSet } from "@b-machines/system";
import type { Codec } from "../../compiler/codes/codec.ts";
import type { Codecs } from "../../compiler/codes/codecs.ts";
import { isBailOut } from "../../compiler/index.ts";
import { Labelling } from "./labelling.ts";
import { Occurrences } from "./occurrences.ts";
import { renamed, shapeOf, type Shape } from "./shape.ts";

export class CanonicalForm {
  readonly #codecs: readonly Codec[];
  readonly #shapes: readonly Shape[];
  readonly #tree = new Occurrences();
  readonly #labelling: Labelling;

  constructor(codecs: Codecs, sets: readonly GivenSet[], types: readonly BType[]) {
    const offsets = new Map<Codec, number>();
    let offset = 0;
    for (const { name, elements } of sets) {
      offsets.set(codecs.of({ kind: "given", name, elements }), offset);
      offset += elements.length;
    }
    this.#codecs = types.map((type) => codecs.of(type));
    this.#shapes = this.#codecs.map((codec) => shapeOf(codec, offsets));
    this.#labelling = new Labelling(
      this.#tree,
      sets.map(({ elements }) => elements.length),
    );
  }

  /** What the last `of` cost, and whether it found that no permutation leaves the values as they are. */
  get last(): { readonly work: number; readonly isRigid: boolean } {
    return this.#labelling;
  }

  /** The codes of the first few values. There are none if a value has no code, as an infinite set has not. */
  encode(values: readonly Value[]): Int32Array | undefined {
    try {
      return Int32Array.from(values, (value, index) => this.#codecs[index]?.encode(value) ?? 0);
    } catch (error) {
      if (!isBailOut(error)) throw error;
      return undefined;
    }
  }

  /** Writes the form at the start of `form`. All the values are renamed by one permutation. */
  of(codes: Int32Array, form: Int32Array): void {
    this.#tree.read(this.#shapes, codes);
    const permutation = this.#labelling.permutation();
    try {
      this.#shapes.forEach((shape, index) => {
        form[index] = renamed(shape, codes[index] ?? 0, permutation);
      });
    } catch (error) {
      if (!isBailOut(error)) throw error;
      // There is no room for the renamed sets, so the values stand for themselves.
      form.set(codes);
    }
  }
}
