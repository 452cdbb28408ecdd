import { checkSpecification, proveSpecification } from "@b-machines/tools/node";
import { expect, test } from "vitest";
import { Race } from "../src/index.ts";

test("Race.mch is well typed, and its TypeScript conforms to it", async () => {
  expect(await checkSpecification(new URL("../Race.mch", import.meta.url), Race)).toEqual([]);
});

test("every proof obligation of Race.mch is proved, at full size", async () => {
  expect(await proveSpecification(new URL("../Race.mch", import.meta.url))).toEqual([]);
});
