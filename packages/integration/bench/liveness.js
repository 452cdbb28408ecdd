// bm check --ltl against TLC, on machines whose ASSERT_LTL holds, so that both must visit every state.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { CHECKERS, typical } from "./checkers.js";

const FOLDER = join(import.meta.dirname, "machines/liveness");
const AT_LEAST = 5;
const sizes = { MAXINT: 100, MININT: -1 };

const bm = {
  ...CHECKERS.bm,
  command: (file) => [...CHECKERS.bm.command(file), "--ltl", "ASSERT_LTL"],
};
const TLC = {
  ...CHECKERS.TLC,
  command: (file) => CHECKERS.TLC.command(file, sizes).filter((flag) => flag !== "-noltl"),
};

export function liveness(options) {
  for (const name of readdirSync(FOLDER)) {
    const [ours, theirs] = [bm, TLC].map((each) => typical(each, join(FOLDER, name), options));
    const cell = ({ seconds, bytes }) => `${seconds.toFixed(1)} s, ${(bytes / 1e6).toFixed(0)} MB`;
    const ratio = theirs.seconds / ours.seconds;
    const isAgreed = ours.states !== undefined && ours.states === theirs.states;
    const remark = isAgreed
      ? ratio < AT_LEAST
        ? ": MISSED"
        : ""
      : `: TLC COUNTS ${theirs.states} STATES`;
    console.log(
      `${name}, ${ours.states} states: TLC ${cell(theirs)} / bm ${cell(ours)} = ${ratio.toFixed(1)} (at least ${AT_LEAST}${remark})`,
    );
    if (remark) process.exitCode = 1;
  }
}
