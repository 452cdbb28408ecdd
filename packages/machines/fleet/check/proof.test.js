import { proveSpecification } from "@b-machines/tools/node";
import { expect, test } from "vitest";

test("every proof obligation of Fleet.mch is proved, at full size", async () => {
  expect(await proveSpecification(new URL("../Fleet.mch", import.meta.url))).toEqual([]);
});
