// The automaton that accepts the runs on which a formula is false. It is a tableau that is built as it is needed,
// and only for the values that the atoms really take.

import type { Atom, Ltl } from "./formula.ts";
import { negationOf, NormalForm, type Part } from "./normal-form.ts";
import { refusalAt } from "./parse.ts";

/** What is true at one position. */
export interface Letter {
  readonly valueOf: (atom: Atom) => boolean;
  /** The run ends here. */
  readonly isEnd: boolean;
}

/** `postponed` has a bit for each "until" whose goal is put off. A cycle is accepted unless all its moves put off the same one. */
export interface Move {
  readonly to: number;
  readonly postponed: number;
}

/** Each is a set of parts, as bits. */
interface State {
  /** Those that must hold at this position. */
  readonly duties: bigint;
  /** Those that held at the one before, of the parts that a past operator asks about. It is empty at the first position. */
  readonly memory: bigint;
}

/** One way to meet some duties: what that leaves to the next position. */
interface Way extends State {
  readonly postponed: number;
}

const FREE: Way = { duties: 0n, memory: 0n, postponed: 0 };
const LIMITS = { untils: 30, ways: 2000 };
const bitOf = (part: number) => 1n << BigInt(part);

export class Automaton {
  readonly #parts: readonly Part[];
  readonly #states: State[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #untils: number[];
  readonly #remembered: number[];

  /** Its first state is number 0. Throws an `InputError` if the formula is too large. */
  constructor(formula: Ltl) {
    const { parts, root } = new NormalForm(formula);
    this.#parts = parts;
    this.#untils = parts.flatMap(({ kind }, number) => (kind === "until" ? number : []));
    if (this.#untils.length > LIMITS.untils)
      throw refusalAt(
        1,
        `a formula may have at most ${LIMITS.untils} different parts with G, F, U, W or R`,
        "too-large",
      );
    const asked = parts.flatMap((part, number) =>
      part.kind === "previous" ? part.operand : part.kind === "since" ? number : [],
    );
    this.#remembered = [...new Set(asked.map((part) => part & ~1))];
    this.#numberOf({ duties: bitOf(negationOf(root)), memory: 0n });
  }

  /** In such a state the formula is false, whatever follows. */
  isSettled(state: number): boolean {
    return this.#states[state]?.duties === 0n;
  }

  /** At the end of a run, any move means that the run is accepted. */
  movesFrom(number: number, letter: Letter): Move[] {
    const state = this.#states[number] ?? FREE;
    const known = new Map<number, Way[]>();
    const waysOf = (part: number): Way[] => {
      const ways = known.get(part) ?? this.#waysOf(part, state, letter, waysOf);
      known.set(part, ways);
      return ways;
    };
    const duties = this.#parts.flatMap((_, part) =>
      state.duties & bitOf(part) ? [waysOf(part)] : [],
    );
    // What the next position may ask about this one is guessed, and the guess becomes a duty.
    const guesses = this.#remembered.map((part) =>
      [part, negationOf(part)].flatMap((each) =>
        both(waysOf(each), [{ ...FREE, memory: bitOf(each) }]),
      ),
    );
    return [...duties, ...guesses]
      .reduce(both, [FREE])
      .map((way) => ({ to: this.#numberOf(way), postponed: way.postponed }));
  }

  #waysOf(
    number: number,
    { memory }: State,
    letter: Letter,
    waysOf: (part: number) => Way[],
  ): Way[] {
    const part = this.#parts[number];
    const given = (holds: boolean) => (holds ? [FREE] : []);
    const later = (duty: number, isWeak: boolean, postponed = 0) =>
      letter.isEnd ? given(isWeak) : [{ ...FREE, duties: bitOf(duty), postponed }];
    const earlier = (asked: number, isWeak: boolean) =>
      given(memory === 0n ? isWeak : (memory & bitOf(asked)) !== 0n);
    switch (part?.kind) {
      case undefined:
        return [];
      case "constant":
        return given(part.value);
      case "atom":
        return given(letter.valueOf(part.atom) === part.value);
      case "next":
        return later(part.operand, part.isWeak);
      case "previous":
        return earlier(part.operand, part.isWeak);
      case "and":
        return both(waysOf(part.left), waysOf(part.right));
      case "or":
        return either(waysOf(part.left), waysOf(part.right));
      case "until":
        return either(
          waysOf(part.right),
          both(waysOf(part.left), later(number, false, 1 << this.#untils.indexOf(number))),
        );
      case "release":
        return both(waysOf(part.right), either(waysOf(part.left), later(number, true)));
      case "since":
        return either(waysOf(part.right), both(waysOf(part.left), earlier(number, false)));
      case "trigger":
        return both(waysOf(part.right), either(waysOf(part.left), earlier(number, true)));
    }
  }

  #numberOf({ duties, memory }: State): number {
    const key = `${duties} ${memory}`;
    const number = this.#numbers.get(key) ?? this.#states.push({ duties, memory }) - 1;
    this.#numbers.set(key, number);
    return number;
  }
}

function both(left: readonly Way[], right: readonly Way[]): Way[] {
  if (left.length * right.length > LIMITS.ways)
    throw refusalAt(1, "this formula has too many cases. Check its parts one by one", "too-large");
  const joined = (a: Way, b: Way): Way => ({
    duties: a.duties | b.duties,
    memory: a.memory | b.memory,
    postponed: a.postponed | b.postponed,
  });
  return either(
    [],
    left.flatMap((one) => right.map((other) => joined(one, other))),
  );
}

/** A way is left out if another asks for no more than it does. */
function either(left: readonly Way[], right: readonly Way[]): Way[] {
  const asksNoMore = (a: Way, b: Way) =>
    a.memory === b.memory && (a.duties & ~b.duties) === 0n && (a.postponed & ~b.postponed) === 0;
  return right.reduce<Way[]>(
    (kept, way) =>
      kept.some((each) => asksNoMore(each, way))
        ? kept
        : [...kept.filter((each) => !asksNoMore(way, each)), way],
    [...left],
  );
}
