import { checkSpecification, proveSpecification } from "@b-machines/tools/node";
import { expect, test } from "vitest";
import { Player } from "../src/index.ts";

test("Player.mch is well typed, and its TypeScript conforms to it", async () => {
  expect(await checkSpecification(new URL("../Player.mch", import.meta.url), Player)).toEqual([]);
});

test("every proof obligation of Player.mch is proved, at full size", async () => {
  expect(await proveSpecification(new URL("../Player.mch", import.meta.url))).toEqual([]);
});
