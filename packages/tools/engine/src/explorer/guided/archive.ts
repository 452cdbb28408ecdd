// The states that a guided search keeps in order to go on from them: for each thing that is new, the shallowest that showed it.

import type { Value } from "@b-machines/kernel";
import type { Visit } from "../monitor.ts";
import type { Pick } from "../space.ts";

/** A counter has ever new values, of which only so many are of interest. */
const MAX_PER_KIND = 400;
/** A state to go on from is the least used of this many. */
const TOURNAMENT = 4;

interface Entry {
  at: Visit;
  uses: number;
}

interface Kind {
  readonly byKey: Map<unknown, Entry>;
  readonly entries: Entry[];
  /** How many of the entries have been handed out for a survey. */
  surveyed: number;
}

export class Archive {
  readonly #kinds = new Map<string, Kind>();
  readonly #surveyed = new WeakSet<Visit>();

  /** It is true if no state has shown this before. */
  note(kind: string, key: unknown, at: Visit): boolean {
    const group: Kind = this.#kinds.get(kind) ?? { byKey: new Map(), entries: [], surveyed: 0 };
    this.#kinds.set(kind, group);
    const known = group.byKey.get(key);
    if (known && at.depth < known.at.depth) known.at = at;
    if (known || group.entries.length >= MAX_PER_KIND) return false;
    const entry = { at, uses: 0 };
    group.byKey.set(key, entry);
    group.entries.push(entry);
    return true;
  }

  /** Notes each variable's value, or its size if it is a set. */
  noteValues(at: Visit): boolean {
    return Object.entries(at.setup.variablesOf(at.state))
      .map(([name, value]) => this.note(`value of ${name}`, outlineOf(value), at))
      .includes(true);
  }

  choose(pick: Pick): Visit | undefined {
    const kinds = [...this.#kinds.values()];
    let best: Entry | undefined;
    for (let round = 0; round < TOURNAMENT; round++) {
      const entry = pick(pick(kinds)?.entries ?? []);
      if (entry && (!best || entry.uses < best.uses)) best = entry;
    }
    if (best) best.uses++;
    return best?.at;
  }

  /** Each state once. Every kind has the same chance, so that a counter's many values cannot hold up a rare branch. */
  nextToSurvey(pick: Pick, urgent: Visit | undefined): Visit | undefined {
    if (urgent && !this.#surveyed.has(urgent)) {
      this.#surveyed.add(urgent);
      return urgent;
    }
    for (;;) {
      const kind = pick(
        [...this.#kinds.values()].filter((each) => each.surveyed < each.entries.length),
      );
      const at = kind?.entries[kind.surveyed++]?.at;
      if (!at) return undefined;
      if (this.#surveyed.has(at)) continue;
      this.#surveyed.add(at);
      return at;
    }
  }
}

export function outlineOf(value: Value): unknown {
  if (typeof value !== "object") return value;
  if (value.kind === "pair") return [value.first, value.second].map(outlineOf).join();
  return value.kind === "set" ? value.size : "";
}
