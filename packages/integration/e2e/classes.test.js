// The classes that are generated from the implementations of Fleet, SnakesLadders and the row scan.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fleet } from "@b-machines/fleet";
import { SnakesLadders } from "@b-machines/snakes-ladders";
import { checkSpecification, typecheckFile } from "@b-machines/tools/node";
import { describe, expect, onTestFinished, test } from "vitest";
import { BM } from "../bench/timing.js";
import { classOf, refinementFolderOf } from "../test/generated-classes.js";
import { SMALL_BOARD } from "../test/small.js";
import { ROOT } from "../test/workspace.js";
import { adapted } from "./class-adapter.js";

/** A limit on effort lifts the one on time, so a busy computer gives the same verdict. */
function generated(file, constants = {}) {
  const folder = mkdtempSync(join(tmpdir(), "bm-classes-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const sets = Object.entries(constants).map(([name, value]) => `--set=${name}=${value}`);
  const flags = [...sets, "--effort=2000000", "--no-cache", "--json"];
  const output = execFileSync(process.execPath, [BM, "generate", file, folder, ...flags]);
  expect(JSON.parse(output)).toMatchObject({ verdict: "holds", proved: true, diagnostics: [] });
  return folder;
}

const textsIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((each) => [each, readFileSync(join(folder, each), "utf8")]),
  );

describe.each([
  {
    machine: Fleet,
    small: { gridSize: 2 },
    isSmall: ({ gridSize }) => gridSize === 2,
    // Their types are those of the abstract machine, which are not B0's.
    notB0: ["ships", "target"],
    spoilt: (Class) =>
      class extends Class {
        Place(ships) {
          super.Place(ships.slice(0, 1));
        }
      },
  },
  {
    machine: SnakesLadders,
    small: SMALL_BOARD,
    isSmall: ({ lastSquare }) => lastSquare === 20,
    notB0: [],
    spoilt: (Class) =>
      class extends Class {
        Move(dice) {
          return super.Move(this.position > 90 && dice === 2 ? 1 : dice);
        }
      },
  },
])("$machine.name", ({ machine, small, isSmall, notB0, spoilt }) => {
  const { name } = machine;
  const folder = refinementFolderOf(name);
  const implementation = join(folder, `${name}_i.imp`);

  test("has an implementation that meets Atelier B's rules", async () => {
    const { diagnostics } = await typecheckFile(implementation, { atelierB: true });
    expect(diagnostics).toMatchObject(
      notB0.map((input) => ({
        code: "not-b0",
        severity: "warning",
        message: expect.stringContaining(input),
      })),
    );
  });

  test("has its classes as bm generate writes them now", () => {
    expect(textsIn(join(folder, "generated"))).toEqual(textsIn(generated(implementation)));
  });

  test("has a class that conforms to the abstract machine, and one with a fault does not", async () => {
    const [Small, Full] = [
      await classOf(name, generated(implementation, small)),
      await classOf(name),
    ];
    const problemsWith = (Class) =>
      checkSpecification(
        join(folder, `../${name}.mch`),
        adapted(machine, (constants) => (isSmall(constants) ? Small : Class)),
      );
    expect(await problemsWith(Full)).toEqual([]);
    expect(await problemsWith(spoilt(Full))).toHaveLength(1);
  });
});

test("the row scan is proved as a B loop, and its class stands on every square once", async () => {
  const folder = generated(join(ROOT, "examples/hoare/row-scan/RowScan_i.imp"));
  const visits = Array.from({ length: 10 }, () => new Array(10).fill(1));
  const scan = new (await classOf("RowScan", folder))();
  expect(scan.Scan()).toEqual({ xx: 10, yy: 10, stops: 100, visits });
});
