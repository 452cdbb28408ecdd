// A file that is given to the wrong command is refused with the right one, and not with a syntax error in its first line.

import { usage } from "./refusals.ts";

const KINDS = {
  machine: { ending: /\.(mch|ref|imp)$/i, noun: "a machine", command: "prove" },
  triple: { ending: /\.hoare$/i, noun: "a Hoare triple", command: "hoare" },
  tests: { ending: /\.(scenario|prob2trace)$/i, noun: "scenarios or a save", command: "test" },
};

/** A file with any other ending is taken to be of the kind that is wanted. */
export function requireKind(file: string, wanted: keyof typeof KINDS): void {
  const kind = Object.values(KINDS).find(({ ending }) => ending.test(file));
  if (!kind || kind === KINDS[wanted]) return;
  throw usage(
    `this command takes ${KINDS[wanted].noun}. For ${kind.noun}, run bm ${kind.command} ${file}`,
  );
}
