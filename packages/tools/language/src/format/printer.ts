// Chooses the line breaks of a layout, in one pass. A layout can be deeper than the call stack.

import type { Layout, Place } from "./layout.ts";
import { Page } from "./page.ts";
import { followsBreak } from "./words.ts";

export interface Measurements {
  /** The columns of a line. */
  readonly width: number;
  /** The columns of one level of indentation. */
  readonly step: number;
}

interface Task {
  readonly layout: Layout;
  readonly margin: number;
  /** It is in a group that fits on one line. */
  readonly isFlat: boolean;
  /** The width of what must follow it on its last line. For a gap, that is all of the next part. */
  readonly tail: number;
}

export function print(root: Layout, { width, step }: Measurements, lineEnding: string): string {
  const page = new Page(lineEnding, step);
  const tasks: Task[] = [{ layout: root, margin: 0, isFlat: false, tail: 0 }];
  for (let task = tasks.pop(); task; task = tasks.pop()) {
    const { layout, margin, isFlat, tail } = task;
    const { column, indentation, hanging } = page;
    const fits = (more: number) => column + more + tail <= width;
    switch (layout.kind) {
      case "word":
        page.write(layout.text);
        break;
      case "gap": {
        const { gap, next } = layout;
        const isFull = gap.breaks === "when full" && (followsBreak(next) || !fits(layout.width));
        const breaks =
          layout.width === Infinity || (!isFlat && (gap.breaks === "with its group" || isFull));
        // A comment can force a break where a space should be.
        const isStray = gap.breaks === "never" && gap.text === " ";
        if (breaks) page.writeBroken(gap, next, isStray ? Math.max(margin, hanging) : margin);
        else page.writeUnbroken(gap, next);
        break;
      }
      case "choice": {
        const fitsBelow = (more: number) => hanging + more + tail <= width;
        const place: Place = { column, indentation, fits, fitsBelow };
        tasks.push({ ...task, layout: isFlat ? layout.usual : layout.choose(place) });
        break;
      }
      default: {
        const margins = { indent: margin + step, hang: hanging, align: column };
        schedule(tasks, layout.parts, {
          margin: layout.kind === "row" || layout.kind === "group" ? margin : margins[layout.kind],
          isFlat: isFlat || (layout.kind === "group" && fits(layout.width)),
          tail,
        });
      }
    }
  }
  return page.text;
}

function schedule(tasks: Task[], parts: readonly Layout[], outer: Omit<Task, "layout">): void {
  const { margin, isFlat } = outer;
  let [tail, wholeOfNext] = [outer.tail, 0];
  for (const layout of parts.toReversed()) {
    tasks.push({ layout, margin, isFlat, tail: layout.kind === "gap" ? wholeOfNext : tail });
    wholeOfNext = layout.width + tail;
    tail = layout.lead + (layout.canBreak ? 0 : tail);
  }
}
