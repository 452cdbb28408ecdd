// Counts the classes of a model's states by trying every permutation on every state.

import { canonical, pair, recordOf, setFrom } from "@b-machines/kernel";
import { findingsOf, keyOf } from "../../src/explorer/space.ts";

const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, index) =>
        ordersOf(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
      );

function permutationsOf(sizes) {
  const sets = Object.entries(sizes).filter(([name]) => !/^M..INT$/.test(name));
  return sets.reduce(
    (maps, [name, size]) => {
      const elements = Array.from({ length: size }, (_, index) => `${name}${index + 1}`);
      return ordersOf(elements).flatMap((order) =>
        maps.map((map) => new Map([...map, ...order.map((to, index) => [elements[index], to])])),
      );
    },
    [new Map()],
  );
}

function renamed(value, map) {
  if (value.kind === "pair") return pair(renamed(value.first, map), renamed(value.second, map));
  if (value.kind === "set") return setFrom(value.elements.map((each) => renamed(each, map)));
  if (value.kind !== "record") return map.get(value) ?? value;
  const fields = Object.entries(value.fields).map(([name, each]) => [name, renamed(each, map)]);
  return recordOf(Object.fromEntries(fields));
}

export function countOrbits(subject) {
  const permutations = permutationsOf(subject.sizes);
  const seen = new Set();
  let count = 0;
  for (const setup of subject.setUp({}).choices) {
    const states = new Map(setup.initialise().choices.map((each) => [keyOf(setup, each), each]));
    for (const state of states.values()) {
      for (const { step } of findingsOf(setup, state))
        states.set(keyOf(setup, step.state), step.state);
      const values = Object.values({ ...setup.constants, ...setup.variablesOf(state) });
      if (seen.has(canonical(values))) continue;
      count++;
      for (const map of permutations) seen.add(canonical(values.map((each) => renamed(each, map))));
    }
  }
  return count;
}
