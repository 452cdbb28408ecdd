import { proveSpecification } from "@b-machines/tools/node";
import { expect, test } from "vitest";

test("every proof obligation of SnakesLadders.mch is proved, at full size", async () => {
  expect(await proveSpecification(new URL("../SnakesLadders.mch", import.meta.url))).toEqual([]);
});

test("SnakesLadders_i.imp is proved to refine it, at full size", async () => {
  const file = new URL("../refinement/SnakesLadders_i.imp", import.meta.url);
  expect(await proveSpecification(file)).toEqual([]);
});
