import { PLAYER } from "@b-machines/battleships-game";
import type { Square } from "@b-machines/grid";
import { InputError, pair, setFrom, type Trace } from "@b-machines/kernel";
import {
  drawsAt,
  keptSettings,
  MATCH_FIELDS,
  MATCH_VERSION,
  newSeed,
  readMatch,
  refusal,
  rewound,
} from "@b-machines/match";
import * as v from "valibot";
import { chooseShips, chooseTarget, OPPONENTS, type Opponent } from "./opponents.ts";
import { MAX_GRID_SIZE, squareName } from "./squares.ts";
import { viewOf, winnerOf, type Game, type PlayerName, type View } from "./view.ts";

interface Settings {
  readonly opponent: Opponent;
  readonly seed: number;
}

const coordinate = v.pipe(v.number(), v.safeInteger());
const SAVED_FIELDS = {
  ...MATCH_FIELDS,
  opponent: v.picklist(OPPONENTS),
  placing: v.optional(
    v.object({
      player: v.picklist(PLAYER.elements),
      squares: v.array(v.tuple([coordinate, coordinate])),
    }),
  ),
};

/**
 * A game between Player 1 and an opponent. It is immutable, and it is always a person's turn: the
 * computer replies within the move that it answers. A mistake throws an `InputError`.
 */
export class Match {
  readonly trace: Trace<Game>;
  readonly settings: Settings;
  /** The ships of a fleet that is not yet complete, so not yet known to the machine. */
  readonly #placing: readonly Square[];

  private constructor(trace: Trace<Game>, settings: Settings, placing: readonly Square[] = []) {
    this.trace = trace;
    this.settings = settings;
    this.#placing = placing;
  }

  /** Plays on from a trace, new or loaded. `saved` is what `toJSON` gave. */
  static from(
    trace: Trace<Game>,
    asked: { readonly opponent?: Opponent | undefined; readonly seed?: number | undefined },
    saved?: unknown,
  ): Match {
    requirePlayable(trace.setup);
    const before = readMatch(SAVED_FIELDS, saved);
    const settings = before
      ? keptSettings({ opponent: before.opponent, seed: before.seed }, asked)
      : { opponent: asked.opponent ?? "random", seed: asked.seed ?? newSeed() };
    const match = new Match(trace, settings).#afterComputer();
    // The animator may have deployed that fleet since.
    if (match.phase !== "deploying" || before?.placing?.player !== match.player) return match;
    return match.place(before.placing.squares.map(([column, row]) => pair(column, row)));
  }

  toJSON(): v.InferOutput<v.ObjectSchema<typeof SAVED_FIELDS, undefined>> {
    const squares = this.#placing.map(({ first, second }): [number, number] => [first, second]);
    const placing = squares.length > 0 ? { player: this.player, squares } : undefined;
    return { version: MATCH_VERSION, ...this.settings, placing };
  }

  get phase(): "deploying" | "shooting" | "over" {
    const { p1, p2 } = this.trace.state;
    if (!p1.deployed || !p2.deployed) return "deploying";
    return winnerOf(this.trace) ? "over" : "shooting";
  }

  /** Whose move it is. Once the game is over nothing is secret, and Player 1's view serves. */
  get player(): PlayerName {
    const { p1, p2, turn } = this.trace.state;
    if (!p1.deployed || this.phase === "over") return "player1";
    return p2.deployed ? turn : "player2";
  }

  /** What the player whose move it is may see. */
  get view(): View {
    return viewOf(this.trace, this.player, this.#placing);
  }

  /** What that player could see after the first `length` calls. */
  viewAt(length: number): View {
    return length >= this.trace.length
      ? this.view
      : viewOf(rewound(this.trace, length), this.player, []);
  }

  /** Places all of these ships or none. The last one deploys the fleet. */
  place(squares: readonly Square[]): Match {
    if (this.phase !== "deploying") throw refusal("Both fleets are already in place.");
    const { setup, state } = this.trace;
    const missing = setup.constants.fleetSize - this.#placing.length;
    if (squares.length > missing) {
      throw refusal(`That is ${squares.length} ships, and you have only ${missing} to place.`);
    }
    let ships = setFrom(this.#placing);
    for (const square of squares) {
      if (!setup.constants.squares.has(square)) throw this.#offGrid(square);
      if (ships.has(square)) {
        throw refusal(`${squareName(square)} is repeated: a square holds only one ship.`);
      }
      ships = ships.with(square);
    }
    if (squares.length < missing) {
      return new Match(this.trace, this.settings, [...this.#placing, ...squares]);
    }
    const { Player1_DeployFleet, Player2_DeployFleet } = setup.operations;
    const deploy = this.player === "player1" ? Player1_DeployFleet : Player2_DeployFleet;
    return new Match(this.trace.record(deploy(state, { ships })), this.settings).#afterComputer();
  }

  /** Places the rest of the fleet at random. */
  placeAtRandom(): Match {
    return this.place(chooseShips(this.view, drawsAt(this.settings.seed, this.trace.length)));
  }

  shoot(target: Square): Match {
    const { Player1_ShootsAt, Player2_ShootsAt } = this.trace.setup.operations;
    const shoot = this.player === "player1" ? Player1_ShootsAt : Player2_ShootsAt;
    const step = shoot(this.trace.state, { target });
    const { report } = step.outputs;
    if (report === "fleets_not_deployed") throw refusal("Both fleets must be in place first.");
    if (report === "game_already_over") throw refusal("The game is over.");
    if (report === "target_off_grid") throw this.#offGrid(target);
    return new Match(this.trace.record(step), this.settings).#afterComputer();
  }

  get canUndo(): boolean {
    return this.#whyNoUndo() === undefined;
  }

  /** Takes back the ship just placed or, against the computer, a move and the reply to it. */
  undo(): Match {
    const reason = this.#whyNoUndo();
    if (reason) throw refusal(reason);
    if (this.#placing.length > 0) {
      return new Match(this.trace, this.settings, this.#placing.slice(0, -1));
    }
    const { shots } = this.trace.state.p1;
    let { trace } = this;
    while (trace.state.p1.deployed && trace.state.p1.shots === shots) trace = trace.undo();
    return new Match(trace, this.settings);
  }

  #whyNoUndo(): string | undefined {
    if (this.#placing.length > 0) return undefined;
    if (this.settings.opponent === "human") return "A move cannot be taken back against a person.";
    if (this.phase === "over") return "The game is over, and both fleets have been shown.";
    return this.trace.state.p1.deployed ? undefined : "There is nothing to undo.";
  }

  #afterComputer(): Match {
    const { opponent, seed } = this.settings;
    if (opponent === "human" || this.player === "player1") return this;
    if (this.phase === "deploying") return this.placeAtRandom();
    return this.shoot(chooseTarget(opponent, this.view, drawsAt(seed, this.trace.length)));
  }

  #offGrid(square: Square): InputError {
    const { gridSize } = this.trace.setup.constants;
    const corner = squareName(pair(gridSize, gridSize));
    return refusal(`${squareName(square)} is off the grid, which runs from A1 to ${corner}.`);
  }
}

function requirePlayable({ constants: { gridSize }, overridden }: Game): void {
  const refuse = (message: string) => new InputError({ code: "unplayable", message });
  if (overridden.includes("squares")) {
    throw refuse("a game is played on a square grid: set gridSize, and squares follows from it");
  }
  if (gridSize > MAX_GRID_SIZE) {
    throw refuse(`gridSize is ${gridSize}, and can be at most ${MAX_GRID_SIZE}: a letter a column`);
  }
}
