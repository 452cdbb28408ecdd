import { checkSpecification, proveSpecification } from "@b-machines/tools/node";
import { expect, test } from "vitest";
import { Fleet } from "../src/index.ts";

test("Fleet.mch is well typed, and its TypeScript conforms to it", async () => {
  expect(await checkSpecification(new URL("../Fleet.mch", import.meta.url), Fleet)).toEqual([]);
});

test("every proof obligation of Fleet.mch is proved, at full size", async () => {
  expect(await proveSpecification(new URL("../Fleet.mch", import.meta.url))).toEqual([]);
});
