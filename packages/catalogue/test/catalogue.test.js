import { expect, test } from "vitest";
import { findMachine, MACHINE_NAMES, versionsOf } from "../src/index.ts";

test.each(MACHINE_NAMES)("%s loads under its own name", async (name) => {
  expect((await findMachine(name).load()).name).toBe(name);
});

test("an unknown name finds nothing", () => {
  expect(findMachine("constructor")).toBeUndefined();
});

test("a machine's versions are its own and those of all below it", () => {
  const version = expect.stringMatching(/^\d+\.\d+\.\d+/);
  expect(versionsOf("BattleshipsGame")).toEqual({
    Grid: version,
    Fleet: version,
    Player: version,
    BattleshipsGame: version,
  });
});
