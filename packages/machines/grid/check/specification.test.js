import { checkSpecification } from "@b-machines/tools/node";
import { expect, test } from "vitest";
import { Grid } from "../src/index.ts";

test("Grid.mch is well typed, and has the names of its TypeScript", async () => {
  expect(await checkSpecification(new URL("../Grid.mch", import.meta.url), Grid)).toEqual([]);
});
