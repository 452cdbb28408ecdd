// The leading thread's side of a search on several threads. It alone adds states, in the order of the
// queue, so the search is the same as on one.

import type { SharedLists } from "../../compiler/index.ts";
import { Expander, WORK, type Batch } from "../expander.ts";
import type { PackedStates, SharedStates } from "../packed-states.ts";
import type { Brief, Workers } from "../verdicts.ts";
import { Board, TRAY } from "./board.ts";
import { fill } from "./filling.ts";

/** What a `Brief` holds. */
export interface Shared {
  readonly lists: SharedLists;
  readonly states: SharedStates;
  readonly board: Int32Array;
  /** The places of the search's setups among all those of the model. */
  readonly setups: readonly number[];
}

/** In steps of work: what repays starting a thread, and the least and the most that is worth handing over at once. */
export const SHARING = { thread: 14_000_000, least: WORK.batch, most: 10 * WORK.batch };
/** The leader waits no longer than this before it ends its slice, so that it can still be stopped. */
const PATIENCE_MS = 20;

/**
 * Whether the search looks as if it will repay a thread, by what it has done and by the states that are
 * `queued`, each of which leads to several more. One that goes from state to state has nothing to share.
 */
export function isWorthSharing(
  { work, pace }: { work: number; pace: number },
  queued: number,
): boolean {
  const ahead = queued * pace;
  const isLong = 2 * work >= SHARING.thread && work + 4 * ahead >= SHARING.thread;
  return isLong && queued > 1 && ahead >= 4 * SHARING.least;
}

export class Crew {
  readonly #states: PackedStates;
  readonly #workers: Workers;
  readonly #shared: Shared;
  readonly #board: Board;
  readonly #expander: Expander;
  #threads = 1;
  /** The stretches that have been offered, and the state after the last of them. */
  #offered = 0;
  #offeredEnd = 0;
  /** The earliest stretch that the search has not passed, and the latest that has been read from its tray. */
  #current = 0;
  #read = -1;

  /** Nothing for one thread, or if the system gives no shared memory. */
  static of(states: PackedStates, workers: Workers, setups: readonly number[]): Crew | undefined {
    try {
      return workers.count > 1 ? new Crew(states, workers, setups) : undefined;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return undefined;
    }
  }

  private constructor(states: PackedStates, workers: Workers, setups: readonly number[]) {
    this.#states = states;
    this.#workers = workers;
    this.#board = new Board(states.rows.width, workers.count);
    this.#expander = new Expander(states);
    this.#shared = {
      lists: states.machine.compilation.codecs.lists.share(workers.count),
      states: states.share(),
      board: this.#board.memory,
      setups,
    };
  }

  /** Starts one thread, and one more for each time that the work so far would have repaid one. */
  hireFor(work: number): void {
    for (; this.#threads < this.#workers.count; this.#threads++) {
      if (work < (this.#threads - 1) * SHARING.thread) return;
      this.#workers.start(this.#shared satisfies Brief);
    }
  }

  dismiss(): void {
    this.#board.close();
  }

  /**
   * A batch that has this state, or else how far the leader is to go by itself. Nothing if another
   * thread is still at work on it. `pace` is the work of a state.
   */
  leadAt(index: number, pace: number): Batch | number | undefined {
    const board = this.#board;
    const { rows, machine } = this.#states;
    machine.compilation.codecs.lists.keepRoom();
    for (;;) {
      this.#offer(index, pace);
      if (this.#current === this.#offered) return Math.min(rows.size, index + TRAY.states);
      const tray = board.trayOf(this.#current);
      if (!tray.isDone) {
        if (!this.#takeOne() && !tray.waitFor(PATIENCE_MS)) return undefined;
        continue;
      }
      if (this.#read < this.#current) tray.read();
      this.#read = this.#current;
      if (index < tray.end)
        return index < tray.batch.first + tray.batch.count ? tray.batch : tray.end;
      this.#current++;
    }
  }

  #offer(index: number, pace: number): void {
    const board = this.#board;
    const { size, unpacked } = this.#states;
    // The other threads cannot see a state that has no row.
    if (unpacked.size > 0) return;
    const [least, most] = [SHARING.least / pace, Math.min(SHARING.most / pace, TRAY.states)];
    const share = (size - index) / (2 * this.#threads);
    const length = Math.ceil(Math.min(Math.max(share, least), most));
    const before = this.#offered;
    let first = Math.max(index, this.#offeredEnd);
    for (
      ;
      first + length <= size && this.#offered - this.#current < board.capacity;
      first += length
    )
      board.trayOf(this.#offered++).open(first, (this.#offeredEnd = first + length));
    if (this.#offered > before) board.offer(this.#offered, size);
  }

  /** The stretch that is next in the queue needs no tray: the leader adds its states directly. */
  #takeOne(): boolean {
    const stretch = this.#board.take();
    if (stretch === undefined) return false;
    const tray = this.#board.trayOf(stretch).read();
    if (stretch > this.#current) fill(tray, this.#expander, this.#states.rows, false);
    tray.finish();
    return true;
  }
}
