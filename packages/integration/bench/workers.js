// bm check on one thread and on two, as a Markdown table.

import { basename } from "node:path";
import { CHECKERS, typical } from "./checkers.js";
import { cell, row } from "./side-by-side.js";

const on = (count) => ({
  ...CHECKERS.bm,
  command: (file) => [...CHECKERS.bm.command(file), "--workers", count],
});

export function workers(files, options) {
  const headings = ["Machine", "States", "One thread", "Two threads", "Ratio"];
  console.log(`${row(headings)}\n${row(headings.map(() => "---"))}`);
  for (const file of files) {
    const [one, two] = [1, 2].map((count) => typical(on(count), file, options));
    if (one.states === undefined || one.output !== two.output)
      throw new Error(`${file} has no count, or another answer on two threads`);
    const ratio = (one.seconds / two.seconds).toFixed(2);
    console.log(
      row([basename(file, ".mch"), one.states.toLocaleString("en"), cell(one), cell(two), ratio]),
    );
  }
}
