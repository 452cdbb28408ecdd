// The classes that are generated from implementations against the hand-written machines, on the same moves.

import { Fleet } from "@b-machines/fleet";
import { pair, setFrom } from "@b-machines/kernel";
import { SnakesLadders } from "@b-machines/snakes-ladders";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { classOf } from "../test/generated-classes.js";
import { compareSpeeds } from "./timing.js";

const GAMES = 2000;
const random = mersenne(1);
const upTo = (most) => uniformInt(random, 1, most);

/** Each game throws the dice until it is won. */
async function snakesLadders() {
  const { initialState, operations } = SnakesLadders.instantiate();
  const games = Array.from({ length: GAMES }, () => {
    const throws = [];
    for (let state = initialState; state.position < 100;) {
      throws.push(upTo(6));
      ({ state } = operations.Move(state, { dice: throws.at(-1) }));
    }
    return throws;
  });
  const game = new (await classOf("SnakesLadders"))();
  return {
    moves: games.flat().length,
    fast() {
      let squares = 0;
      for (const throws of games) {
        game.NewGame();
        for (const dice of throws) squares += game.Move(dice).square;
      }
      return squares;
    },
    slow() {
      let [state, squares] = [initialState, 0];
      for (const throws of games) {
        ({ state } = operations.NewGame(state));
        for (const dice of throws) {
          ({ state } = operations.Move(state, { dice }));
          squares += state.position;
        }
      }
      return squares;
    },
  };
}

/** Each game places a fleet and sinks all of it. Both sides' arguments are made beforehand. */
async function fleet(size) {
  const games = Array.from({ length: GAMES }, () => {
    const squares = new Map();
    while (squares.size < size) {
      const square = [upTo(10), upTo(10)];
      squares.set(square.join(), square);
    }
    const targets = [...squares.values()].map((square) => pair(...square));
    return { squares: [...squares.values()], targets, ships: setFrom(targets) };
  });
  const { initialState, operations } = Fleet.instantiate();
  const game = new (await classOf("Fleet"))();
  return {
    moves: GAMES * (1 + size),
    fast() {
      for (const { squares } of games) {
        game.Place(squares);
        for (const square of squares) game.Sink(square);
      }
      return game.chart.flat().filter(Boolean).length;
    },
    slow() {
      let state = initialState;
      for (const { ships, targets } of games) {
        ({ state } = operations.Place(state, { ships }));
        for (const target of targets) ({ state } = operations.Sink(state, { target }));
      }
      return state.afloat.size;
    },
  };
}

// The fleets are those of the plain game and of the classic one.
for (const [name, games] of [
  ["Fleet, with 3 squares,", () => fleet(3)],
  ["Fleet, with 17 squares,", () => fleet(17)],
  ["SnakesLadders", snakesLadders],
]) {
  const title = `the generated class of ${name} against the hand-written machine`;
  compareSpeeds(title, { ...(await games()), atLeast: 20, rounds: 21 });
}
