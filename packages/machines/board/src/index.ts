import {
  dom,
  INTEGER,
  machine,
  NATURAL,
  NATURAL1,
  pair,
  partialFunction,
  ran,
  setOf,
  type Relation,
} from "@b-machines/kernel";

/** The squares in a row. The board is a line, and only the rule about the top row needs this. */
export const ROW_LENGTH = 10;

const JUMPS = partialFunction(INTEGER, INTEGER);

const ends = (jumps: Relation<number, number>) => dom(jumps).union(ran(jumps));

/** A Snakes and Ladders board. Each jump maps the square where it starts to where it ends. */
export const Board = machine("Board")
  .constant("lastSquare", NATURAL1, 100)
  .constant("numberOfSnakes", NATURAL, 6)
  .constant("numberOfLadders", NATURAL, 6)
  .constant(
    "snakes",
    JUMPS,
    setOf(pair(16, 13), pair(31, 4), pair(47, 25), pair(63, 60), pair(66, 52), pair(97, 75)),
  )
  .constant(
    "ladders",
    JUMPS,
    setOf(pair(3, 39), pair(10, 12), pair(27, 53), pair(56, 84), pair(61, 99), pair(72, 90)),
  )
  .properties({
    snakesCounted: ({ snakes, numberOfSnakes }) => snakes.size === numberOfSnakes,
    laddersCounted: ({ ladders, numberOfLadders }) => ladders.size === numberOfLadders,
    endsOnBoard: ({ snakes, ladders, lastSquare }) =>
      ends(snakes.union(ladders)).every((square) => 1 <= square && square <= lastSquare),
    snakesGoDown: ({ snakes }) => snakes.every(({ first: head, second: tip }) => tip < head),
    laddersGoUp: ({ ladders }) => ladders.every(({ first: bottom, second: top }) => bottom < top),
    oneEndPerSquare: ({ snakes, ladders }) =>
      ends(snakes).union(ends(ladders)).size === 2 * (snakes.size + ladders.size),
    noSnakeAtStartOrFinish: ({ snakes, lastSquare }) =>
      !dom(snakes).has(1) && !dom(snakes).has(lastSquare),
    noLadderOnTopRow: ({ ladders, lastSquare }) =>
      dom(ladders).every((bottom) => bottom <= lastSquare - ROW_LENGTH),
  })
  .end();
