import { pair, setOf } from "@b-machines/kernel";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Player } from "../src/index.ts";

const player = Player.instantiate();
const { Deploy, Fire, Sink } = player.operations;
const ship = pair(1, 6);

test("Sink is promoted, and Place is not", () => {
  expect(Object.keys(player.operations)).toEqual(["Sink", "Deploy", "Fire"]);
});

test.each([
  ["noShipsBeforeDeploying", { afloat: setOf(ship) }],
  ["noShotsBeforeDeploying", { shots: 1 }],
])("the invariant clause %s can be broken", (name, change) => {
  const broken = player.clauses({ ...player.initialState, ...change }).filter(({ fault }) => fault);
  expect(broken.map(({ clause }) => clause)).toEqual([name]);
});

test("the sample fleets are one that can be deployed and one that cannot", () => {
  const { choices } = player.candidates(player.initialState, "Deploy");
  const verdict = (args) => player.call(player.initialState, "Deploy", args).kind;
  expect(choices.map(verdict)).toEqual(["outcomes", "disabled"]);
});

test("random calls, legal or not, agree with a plain model", () => {
  // Each call, with what it makes of the model, or false where it is not allowed.
  const calls = [
    [(s) => Deploy(s, { ships: setOf(ship) }), (m) => !m.deployed && { deployed: true, ships: 1 }],
    [(s) => Deploy(s, { ships: setOf(pair(0, 1)) }), () => false],
    [(s) => Fire(s), (m) => m.deployed && { shots: m.shots + 1 }],
    [(s) => Sink(s, { target: ship }), (m) => m.ships === 1 && { ships: 0 }],
  ];
  const property = fc.property(fc.array(fc.constantFrom(...calls)), (sequence) => {
    let state = player.initialState;
    const model = { deployed: false, shots: 0, ships: 0 };
    for (const [call, effectOn] of sequence) {
      const effect = effectOn(model);
      if (effect) ({ state } = call(state));
      else expect(() => call(state)).toThrow("precondition");
      Object.assign(model, effect);
      expect({ deployed: state.deployed, shots: state.shots, ships: state.afloat.size }).toEqual(
        model,
      );
    }
  });
  fc.assert(property, { seed: 1 });
});
