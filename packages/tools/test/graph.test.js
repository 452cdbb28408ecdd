import { expect, test } from "vitest";
import { draw, structureOf } from "../src/graph/index.ts";
import { check, machine } from "./language/machines.js";

test("the diagram has an arrow for each kind of link", async () => {
  const { specification } = await check(machine("SEES Seer INCLUDES aa.Lib, bb.Lib"));
  expect(await draw(structureOf(specification), "mermaid")).toBe(`\
flowchart TD
  n0["Main"]
  n1["Seer"]
  n2["Lib"]
  n0 -.->|"SEES"| n1
  n0 -->|"INCLUDES aa, bb"| n2
  n1 -.->|"SEES"| n2
`);
});

test("a label stays text in every format", async () => {
  const graph = { title: "node", nodes: ['"];<b>\\N&lt;'], edges: [] };
  expect(await draw(graph, "svg")).toContain(">&quot;];&lt;b&gt;\\N&amp;lt;</text>");
  expect(await draw(graph, "mermaid")).toContain('n0["#34;#93;#59;#60;b#62;#92;N#38;lt#59;"]');
});
