import { checkSpecification, proveSpecification } from "@b-machines/tools/node";
import { expect, test } from "vitest";
import { Board } from "../src/index.ts";

test("Board.mch is well typed, and its TypeScript conforms to it", async () => {
  expect(await checkSpecification(new URL("../Board.mch", import.meta.url), Board)).toEqual([]);
});

test("every proof obligation of Board.mch is proved, at full size", async () => {
  expect(await proveSpecification(new URL("../Board.mch", import.meta.url))).toEqual([]);
});
