import { proveSpecification } from "@b-machines/tools/node";
import { expect, test } from "vitest";

test("Fleet_i.imp is proved to refine it, at full size", async () => {
  const file = new URL("../refinement/Fleet_i.imp", import.meta.url);
  expect(await proveSpecification(file)).toEqual([]);
});
