// bm, TLC and ProB on the same machines, as a Markdown table.

import { basename } from "node:path";
import { CHECKERS, typical } from "./checkers.js";

const DEFAULT_SIZES = { MAXINT: 2147483647, MININT: -2147483648 };

export const row = (cells) => `| ${cells.join(" | ")} |`;
const ratio = (value) => `${value.toFixed(value < 100 ? 1 : 0)}×`;

export function cell({ seconds, bytes, states, isTimedOut }) {
  if (isTimedOut) return `over ${seconds.toFixed(0)} s`;
  if (states === undefined) return "no count";
  return `${seconds.toFixed(seconds < 1 ? 2 : 1)} s, ${(bytes / 1e6).toFixed(0)} MB`;
}

/** Prints as it goes, and gives the machines on which the counts differ, or bm alone has none. */
export function sideBySide(
  files,
  options,
  { checkers = CHECKERS, peers = ["TLC", "ProB"], print = console.log } = {},
) {
  const headings = ["Machine", "States", "bm", ...peers, ...peers.map((name) => `${name} / bm`)];
  print(row(headings));
  print(row(headings.map(() => "---")));
  const speedUps = peers.map(() => []);
  const disputed = [];
  for (const file of files) {
    const own = typical(checkers.bm, file, options);
    // The peers' own defaults are other than bm's, and the file may set these too.
    const sizes = own.states === undefined ? DEFAULT_SIZES : JSON.parse(own.output).sizes;
    const others = peers.map((name) => typical(checkers[name], file, { ...options, sizes }));
    const counts = new Set([own.states, ...others.flatMap(({ states }) => states ?? [])]);
    if (counts.size > 1) disputed.push(basename(file));
    const ratios = others.map(({ seconds, states }, index) => {
      if (states === undefined || counts.size > 1) return "";
      speedUps[index].push(seconds / own.seconds);
      return ratio(seconds / own.seconds);
    });
    const states = [...counts].map((count) => count?.toLocaleString("en") ?? "none").join(" or ");
    print(row([basename(file, ".mch"), states, cell(own), ...others.map(cell), ...ratios]));
  }
  const means = speedUps.map((all) =>
    all.length > 0 ? ratio(all.reduce((a, b) => a * b) ** (1 / all.length)) : "",
  );
  print(row(["Geometric mean", "", "", ...peers.map(() => ""), ...means]));
  return disputed;
}
