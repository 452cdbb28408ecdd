import { checkSpecification, proveSpecification } from "@b-machines/tools/node";
import { expect, test } from "vitest";
import { Grid } from "../src/index.ts";

test("Grid.mch is well typed, and its TypeScript conforms to it", async () => {
  expect(await checkSpecification(new URL("../Grid.mch", import.meta.url), Grid)).toEqual([]);
});

test("every proof obligation of Grid.mch is proved, at full size", async () => {
  expect(await proveSpecification(new URL("../Grid.mch", import.meta.url))).toEqual([]);
});
