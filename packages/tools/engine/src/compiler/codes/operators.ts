// The operators that work on codes. One that is missing here is taken from the evaluator, and a test
// holds each of these against the evaluator's.

import * as relations from "./relation-operators.ts";
import * as sequences from "./sequence-operators.ts";
import * as sets from "./set-operators.ts";

/** It is given the codecs of the result and the operands. They are `never` so that each entry can name its own. */
type Maker = (result: never, a: never, b: never) => sets.OnCodes;

export const OPERATORS_ON_CODES = new Map<string, Maker>(
  Object.entries({
    "\\/": sets.union,
    "/\\": sets.filtered(true),
    "-": sets.filtered(false),
    "\\": sets.filtered(false),
    "<:": sets.included,
    min: sets.extreme(false),
    max: sets.extreme(true),
    "..": sets.interval,
    union: sets.unionOfAll,
    inter: sets.intersectionOfAll,
    POW: sets.subsets,

    "*": relations.product,
    dom: relations.projected(true),
    ran: relations.projected(false),
    "~": relations.inverse,
    id: relations.identity,
    image: relations.image,
    "<|": relations.restricted(true, true),
    "<<|": relations.restricted(true, false),
    "|>": relations.restricted(false, true),
    "|>>": relations.restricted(false, false),
    "<+": relations.override,
    ";": relations.joined(true),
    "><": relations.joined(false),
    closure1: relations.transitiveClosure,

    size: sequences.size,
    first: sequences.itemAtEnd(false),
    last: sequences.itemAtEnd(true),
    front: sequences.trimmed(0, 1),
    tail: sequences.trimmed(1, 0),
    "/|\\": sequences.taken,
    "\\|/": sequences.dropped,
    "<-": sequences.appended,
    "->": sequences.prepended,
    "^": sequences.concatenated,
    rev: sequences.reversed,
    conc: sequences.flattened,
  }),
);
