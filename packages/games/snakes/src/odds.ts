// The exact odds of a board, from the Markov chain that the machine's own Move makes.

import { InputError, itemsOf, type StateOf } from "@b-machines/kernel";
import { inverse, Matrix } from "ml-matrix";
import { FACES } from "./dice.ts";
import { requirePlayable, type Game } from "./playability.ts";

export interface Odds {
  readonly expectedTurns: number;
  /** From each square on which a game can rest. */
  readonly expectedTurnsFrom: ReadonlyMap<number, number>;
  /** The throws of a game with the fewest turns. */
  readonly shortestGame: readonly number[];
  /** The chance that a game takes just 1 turn, 2 turns, and so on, until what is left is negligible. */
  readonly lengths: readonly number[];
  /** The chance that it takes longer than those. */
  readonly longer: number;
  /** The chance that a square is ever in the visited list. One that no game reaches is left out. */
  readonly visitChances: ReadonlyMap<number, number>;
}

/** For each throw, the squares that a move adds to the visited list. It ends on the last of them, or stays. */
type Moves = ReadonlyMap<number, readonly (readonly number[])[]>;

const NEGLIGIBLE = 1e-9;
const MAX_LENGTH = 10_000;
/** The relative error grows with the expected length, and is about 1e-7 here. */
const MAX_EXPECTED_TURNS = 1e9;

/** Throws an `InputError` for a board on which a game may never end, or is absurdly long. */
export function oddsOf(game: Game): Odds {
  requirePlayable(game);
  const moves = movesOf(game);
  const [start, last] = [game.initialState.position, game.constants.lastSquare];
  const { squares, visits } = expectedVisits(moves);

  const resting = squares.filter((square) => moves.has(square));
  const turnsFrom = (from: number) => resting.reduce((sum, to) => sum + visits(from, to), 0);
  const expectedTurnsFrom = new Map([
    ...resting.map((square) => [square, turnsFrom(square)] as const),
    [last, 0],
  ]);
  if (![...expectedTurnsFrom.values()].every((turns) => turns >= 0 && turns <= MAX_EXPECTED_TURNS))
    throw tooLong();
  return {
    expectedTurns: expectedTurnsFrom.get(start) ?? 0,
    expectedTurnsFrom,
    shortestGame: shortestGame(moves, start, last),
    ...lengthsOf(moves, start, last),
    // Each first visit is followed by as many more as a game that starts there would make.
    visitChances: new Map([
      ...squares.map((square) => [square, visits(start, square) / visits(square, square)] as const),
      [last, 1],
    ]),
  };
}

const tooLong = () =>
  new InputError({
    code: "too-large",
    message:
      "a game on this board takes over a billion turns on average, which cannot be worked out exactly",
  });

/** From every square on which a game can rest before it is won. */
function movesOf({ initialState, operations, constants }: Game): Moves {
  const states = new Map<number, StateOf<Game>>([[initialState.position, initialState]]);
  const moves = new Map<number, number[][]>();
  for (const [square, before] of states) {
    if (square === constants.lastSquare) continue;
    const after = FACES.map((dice) => operations.Move(before, { dice }).state);
    for (const state of after) if (!states.has(state.position)) states.set(state.position, state);
    moves.set(
      square,
      after.map(({ visited }) => itemsOf(visited).slice(before.visited.size)),
    );
  }
  return moves;
}

/** The chain's fundamental matrix. The start of a jump is a state too, which is left at once and takes no turn. */
function expectedVisits(moves: Moves): {
  squares: number[];
  visits: (from: number, to: number) => number;
} {
  const paths = [...moves.values()].flat();
  const squares = [
    ...new Set([...moves.keys(), ...paths.flatMap((path) => path.slice(0, -1))]),
  ].sort((a, b) => a - b);
  const indices = new Map(squares.map((square, index) => [square, index]));
  // A board of one square has no moves, and a matrix must have a row.
  const staying = Matrix.eye(Math.max(1, squares.length));
  const flow = (from: number, to: number, chance: (before: number) => number) => {
    const [row, column] = [indices.get(from), indices.get(to)];
    if (row !== undefined && column !== undefined)
      staying.set(row, column, chance(staying.get(row, column)));
  };
  for (const [from, throws] of moves) {
    for (const [landing = from, end] of throws) {
      flow(from, landing, (before) => before - 1 / throws.length);
      if (end !== undefined) flow(landing, end, () => -1);
    }
  }
  try {
    const visits = inverse(staying);
    return {
      squares,
      visits: (from, to) => visits.get(indices.get(from) ?? 0, indices.get(to) ?? 0),
    };
  } catch {
    // Every game can end, so only rounding makes it singular.
    throw tooLong();
  }
}

function shortestGame(moves: Moves, start: number, last: number): number[] {
  const ways = new Map<number, number[]>([[start, []]]);
  for (const [from, way] of ways) {
    for (const [index, path] of (moves.get(from) ?? []).entries()) {
      const to = path.at(-1) ?? from;
      if (!ways.has(to)) ways.set(to, [...way, FACES[index] ?? 0]);
    }
  }
  return ways.get(last) ?? [];
}

function lengthsOf(moves: Moves, start: number, last: number): Pick<Odds, "lengths" | "longer"> {
  const lengths: number[] = [];
  let chances = new Float64Array(last + 1).fill(1, start, start + 1);
  let longer = start === last ? 0 : 1;
  while (longer > NEGLIGIBLE && lengths.length < MAX_LENGTH) {
    const next = new Float64Array(last + 1);
    for (const [from, throws] of moves) {
      for (const path of throws) {
        const to = path.at(-1) ?? from;
        next[to] = (next[to] ?? 0) + (chances[from] ?? 0) / throws.length;
      }
    }
    lengths.push(next[last] ?? 0);
    chances = next;
    longer = next.subarray(0, last).reduce((sum, chance) => sum + chance, 0);
  }
  return { lengths, longer };
}

export interface Band {
  readonly from: number;
  /** The last band has no end. */
  readonly to: number | undefined;
  readonly chance: number;
}

/** The lengths in at most so many bands, of a round width, with the rarest long games together in the last. */
export function histogramOf({ lengths }: Odds, most: number): Band[] {
  let total = 0;
  const usual = lengths.findIndex((chance) => (total += chance) >= 0.995) + 1 || lengths.length;
  const width =
    [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((each) => usual / each <= most - 1) ??
    MAX_LENGTH;
  const bands = Array.from({ length: Math.ceil(usual / width) }, (_, index) => ({
    from: index * width + 1,
    to: (index + 1) * width,
    chance: lengths
      .slice(index * width, (index + 1) * width)
      .reduce((sum, chance) => sum + chance, 0),
  }));
  const rest = Math.max(0, 1 - bands.reduce((sum, { chance }) => sum + chance, 0));
  return bands.length === 0
    ? []
    : [...bands, { from: bands.length * width + 1, to: undefined, chance: rest }];
}
