import { proveSpecification } from "@b-machines/tools/node";
import { expect, test } from "vitest";

test("every proof obligation of Fleet.mch is proved, at full size", async () => {
  expect(await proveSpecification(new URL("../Fleet.mch", import.meta.url))).toEqual([]);
});

test("Fleet_i.imp is proved to refine it, at full size", async () => {
  const file = new URL("../refinement/Fleet_i.imp", import.meta.url);
  expect(await proveSpecification(file)).toEqual([]);
});
