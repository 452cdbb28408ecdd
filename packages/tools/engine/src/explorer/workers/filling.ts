// What any thread does with a stretch that it has taken.

import { Lookahead, type Rows } from "../../compiler/index.ts";
import type { Batch, Expander } from "../expander.ts";
import type { Tray } from "./board.ts";

/** It stops at a state that is not ordinary, or when the tray is full. The leader does the rest by itself. */
export function fill(
  { batch: filled, end }: Tray,
  expander: Expander,
  rows: Rows,
  isSifted: boolean,
): void {
  const ahead = isSifted ? new Lookahead(rows) : undefined;
  for (let goesOn = true; goesOn && filled.first + filled.count < end;) {
    const batch = expander.expand(filled.first + filled.count, end, "ahead");
    filled.work += batch.work;
    goesOn = copy(batch, filled, rows, ahead) && !expander.obstacle;
  }
}

/** With `ahead` it sifts: it leaves out the successors that are known. That spares the leader, but has the others looked up twice. */
function copy(batch: Batch, filled: Batch, rows: Rows, ahead: Lookahead | undefined): boolean {
  const { width } = rows;
  const { count, ends, words } = batch;
  const kept = filled.words;
  ahead?.restart();
  let length = filled.count > 0 ? (filled.ends[filled.count - 1] ?? 0) : 0;
  for (let place = 0, start = 0; place < count; place++) {
    const end = ends[place] ?? 0;
    if (length + end - start > kept.length) return false;
    for (; start < end; start += width) {
      if (ahead && rows.find(words, start, ahead.hashAt(words, start, ends[count - 1] ?? 0)) >= 0)
        continue;
      for (let word = 0; word < width; word++) kept[length++] = words[start + word] ?? 0;
    }
    filled.transitions[filled.count] = batch.transitions[place] ?? 0;
    filled.ends[filled.count++] = length;
  }
  return true;
}
