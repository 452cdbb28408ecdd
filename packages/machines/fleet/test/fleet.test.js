import { pair, setFrom, setOf } from "@b-machines/kernel";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Fleet } from "../src/index.ts";

const fleet = Fleet.instantiate({ gridSize: 2 });
const { Place, Sink } = fleet.operations;

test("ships are placed, and sunk one at a time", () => {
  expect(fleet.initialState.afloat.size).toBe(0);
  const { state } = Place(fleet.initialState, { ships: setOf(pair(1, 2), pair(2, 2)) });
  expect(String(Sink(state, { target: pair(2, 2) }).state.afloat)).toBe("{(1|->2)}");
});

test("only a ship that is afloat can sink", () => {
  expect(() => Sink(fleet.initialState, { target: pair(1, 1) })).toThrow(
    "Fleet: the precondition of Sink is false, with target = (1|->1), afloat = {}",
  );
});

test("the invariant rules out a ship off the grid", () => {
  const broken = fleet.clauses({ afloat: setOf(pair(3, 1)) }).filter(({ fault }) => fault);
  expect(broken.map(({ clause }) => clause)).toEqual(["onGrid"]);
});

test("the samples are a fleet on the grid, one off it, and every square as a target", () => {
  const samples = (name) => fleet.candidates(fleet.initialState, name).choices;
  const verdict = (args) => fleet.call(fleet.initialState, "Place", args).kind;
  expect(samples("Place").map(verdict)).toEqual(["outcomes", "disabled"]);
  expect(setFrom(samples("Sink").map(({ target }) => target))).toEqual(fleet.constants.squares);
});

test("random calls, legal or not, agree with a plain model", () => {
  const square = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 2 }));
  const call = fc.oneof(fc.record({ ships: fc.array(square) }), fc.record({ target: square }));
  const property = fc.property(fc.array(call), (calls) => {
    let [state, afloat] = [fleet.initialState, new Set()];
    for (const { ships, target } of calls) {
      const legal = ships ? ships.every(([column]) => column <= 2) : afloat.delete(String(target));
      if (ships && legal) afloat = new Set(ships.map(String));
      const make = () =>
        ships
          ? Place(state, { ships: setFrom(ships.map((each) => pair(...each))) })
          : Sink(state, { target: pair(...target) });
      if (legal) ({ state } = make());
      else expect(make).toThrow("precondition");
      expect(new Set([...state.afloat].map((s) => `${s.first},${s.second}`))).toEqual(afloat);
    }
  });
  fc.assert(property, { seed: 1 });
});
