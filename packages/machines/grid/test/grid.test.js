import { pair } from "@b-machines/kernel";
import { expect, test } from "vitest";
import { Grid } from "../src/index.ts";

test("the grid has 10 by 10 squares, counted from 1", () => {
  const { gridSize, squares } = Grid.instantiate().constants;
  expect([gridSize, squares.size]).toEqual([10, 100]);
  expect([pair(1, 1), pair(10, 10), pair(1, 10)].map((s) => squares.has(s))).not.toContain(false);
  expect([pair(0, 1), pair(11, 1), pair(1, 11)].map((s) => squares.has(s))).not.toContain(true);
});

test("the squares follow the size", () => {
  const { squares } = Grid.instantiate({ gridSize: 2 }).constants;
  expect(String(squares)).toBe("{(1|->1),(1|->2),(2|->1),(2|->2)}");
});

test("a grid is neither empty nor past the limit on sets", () => {
  expect(() => Grid.instantiate({ gridSize: 0 })).toThrow("gridSize : NATURAL1 is false");
  expect(() => Grid.instantiate({ gridSize: 1001 })).toThrow("past the limit");
});
