// The language server's lenses, from a click to a verdict that an edit outdates.

import { expect, test } from "vitest";
import { CancellationTokenSource } from "vscode-languageserver/node";
import { editor, eventually, uriOf } from "./editor.js";

const LIMITS = "MACHINE Limits CONSTANTS most PROPERTIES most = 2 END";
const COUNTER = `// Counts.
MACHINE Counter
SEES Limits
VARIABLES count
INVARIANT count : NATURAL &
  count <= most
INITIALISATION count := 0
OPERATIONS Add = PRE count < most THEN count := count + 1 END; Reset = count := 0
END`;
const PROJECT = { "Limits.mch": LIMITS, "Counter.mch": COUNTER };
/** Each step takes far longer than any test. */
const ENDLESS = `MACHINE Endless VARIABLES xx INVARIANT xx : NATURAL INITIALISATION xx := 0
  OPERATIONS Up = xx := xx + card({aa, bb | aa : 1..700 & bb : 1..700 & (aa * bb + xx) mod 7 = 3}) END`;

const WHOLE = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };
const lensesIn = async (client, name) =>
  (await client.ask("codeLens", name)).map(({ command }) => command);
const titlesIn = async (client, name) => (await lensesIn(client, name)).map(({ title }) => title);
const hintsIn = async (client, name) =>
  (await client.ask("inlayHint", name, { range: WHOLE }))
    .map(({ position, label }) => `${position.line + 1}: ${label}`)
    .sort();
const heardOf = (client, method) => client.heard.filter((each) => each.method === method);
const diagnosed = (client, name, expected) =>
  eventually(async () => expect(await client.diagnostics(name)).toMatchObject(expected));

test("a proof of unsaved text leaves verdicts beside the clauses, until a machine below is edited", async () => {
  const client = await editor(PROJECT);
  await client.open("Counter.mch", COUNTER.replace("count < most", "count <= most"));
  expect(
    (await client.ask("codeLens", "Counter.mch")).map(({ range }) => range.start.line),
  ).toEqual([1, 1]);
  const [, prove] = await lensesIn(client, "Counter.mch");
  expect(await client.run(prove)).toMatchObject({ verdict: "fails" });
  expect(await hintsIn(client, "Counter.mch")).toEqual(
    expect.arrayContaining(["5: ✓ 3 proved", "6: ✗ 1 refuted, 2 proved"]),
  );
  await diagnosed(client, "Counter.mch", [
    {
      code: "prove",
      severity: 1,
      range: { start: { line: 5, character: 2 } },
      message: expect.stringContaining("refuted: Counter.Add keeps"),
    },
  ]);
  expect(
    heardOf(client, "$/progress")
      .map(({ kind }) => kind)
      .join(" "),
  ).toMatch(/^begin (report )+end$/);
  expect(heardOf(client, "workspace/inlayHint/refresh")).not.toEqual([]);

  await client.replace("Counter.mch", "PRE count <=", "PRE count <");
  expect(await client.diagnostics("Counter.mch")).toEqual([]);
  expect(await titlesIn(client, "Counter.mch")).toEqual(["Check", "Prove"]);
  expect(await client.run(prove)).toMatchObject({ verdict: "holds" });
  expect(await titlesIn(client, "Counter.mch")).toEqual([
    "Check",
    expect.stringMatching(/^Prove: ✓ \d+ proved$/),
  ]);

  await client.open("Limits.mch");
  expect(await hintsIn(client, "Counter.mch")).toContain("6: ✓ 3 proved");
  await client.replace("Limits.mch", "2", "3");
  expect(await hintsIn(client, "Counter.mch")).toEqual([]);
}, 120_000);

test("a check marks the invariant, or the clause that fails with the way there", async () => {
  const client = await editor(PROJECT);
  await client.open("Counter.mch");
  const [check] = await lensesIn(client, "Counter.mch");
  // A double click.
  expect(await Promise.all([client.run(check), client.run(check)])).toMatchObject([
    { verdict: "holds" },
    { verdict: "holds" },
  ]);
  expect(heardOf(client, "window/showMessage")).toHaveLength(1);
  expect(await hintsIn(client, "Counter.mch")).toEqual(["5: ✓ holds in all 3 states"]);

  await client.replace("Counter.mch", "count < most", "btrue");
  await client.run(check);
  expect(await hintsIn(client, "Counter.mch")).toEqual(["6: ✗ fails after 3 steps"]);
  await diagnosed(client, "Counter.mch", [
    { code: "check", message: expect.stringMatching(/After:\n {2}Add\n {2}Add\n {2}Add$/) },
  ]);
  // The clause has the details, so the message is one line.
  expect(heardOf(client, "window/showMessage").at(-1).message).toMatch(/^Counter fails.*$/);

  await client.replace("Counter.mch", "btrue", "");
  expect(await client.run(check)).toEqual({
    verdict: "invalid",
    summary: expect.stringContaining("Counter.mch:8: expected a predicate"),
  });
}, 60_000);

test("one scenario runs though another has an error, and all run once that is mended", async () => {
  const text =
    "machine Counter.mch\nscenario good\nAdd\nscenario bad\nAdd\nassert count = 2\n--> 1";
  const client = await editor({ ...PROJECT, "a.scenario": text });
  await client.open("a.scenario");
  const [all, good] = await lensesIn(client, "a.scenario");
  expect(await client.run(good)).toMatchObject({ verdict: "holds" });
  expect(await titlesIn(client, "a.scenario")).toEqual(["Run all", "Run: ✓ holds", "Run"]);
  expect(await client.run(all)).toMatchObject({ verdict: "invalid" });

  await client.replace("a.scenario", "--> 1", "");
  expect(await client.run(all)).toMatchObject({ verdict: "fails" });
  expect(await hintsIn(client, "a.scenario")).toEqual([
    "2: ✓ holds",
    "6: ✗ expected count = 2, got count = 1",
  ]);
  expect(await titlesIn(client, "a.scenario")).toEqual([
    "Run all: ✗ 1 of 2 hold",
    "Run: ✓ holds",
    "Run: ✗ fails",
  ]);
}, 60_000);

test("new hints are followed by one more refresh, without which Neovim does not draw them", async () => {
  const client = await editor(PROJECT);
  await client.open("Counter.mch");
  await client.run({ command: "bm.check", arguments: [uriOf("Counter.mch")] });
  const refreshes = () => heardOf(client, "workspace/inlayHint/refresh").length;
  // One as the check begins, and one as it ends.
  await eventually(() => expect(refreshes()).toBe(2));
  await hintsIn(client, "Counter.mch");
  await eventually(() => expect(refreshes()).toBe(3));
  for (let again = 0; again < 3; again++) await hintsIn(client, "Counter.mch");
  expect(refreshes()).toBe(3);
}, 60_000);

test("a verdict says what it leaves out", async () => {
  const client = await editor({
    "Top.mch": "MACHINE Top SETS PERSON OPERATIONS Go = skip END",
    "Low.mch": "MACHINE Low OPERATIONS Step = skip END",
    "Top_i.imp":
      "IMPLEMENTATION Top_i REFINES Top IMPORTS Low VALUES PERSON = 1..2 OPERATIONS Go = Step END",
  });
  await client.run({ command: "bm.check", arguments: [uriOf("Top.mch")] });
  expect(await hintsIn(client, "Top.mch")).toEqual([
    expect.stringContaining("Deferred sets: PERSON has 2"),
  ]);
  await client.run({ command: "bm.prove", arguments: [uriOf("Top_i.imp")] });
  expect((await titlesIn(client, "Top_i.imp"))[1]).toMatch(/✓.*without other implementations/);
}, 60_000);

test("Cancel stops only its own run, and closing the file stops the rest", async () => {
  const client = await editor({
    "Endless.mch": ENDLESS,
    "a.scenario": `machine Endless.mch\nscenario one\n${"Up\n".repeat(900)}`,
  });
  await client.open("a.scenario");
  const [all, one] = (await lensesIn(client, "a.scenario")).map((lens) => client.run(lens));
  await eventually(async () =>
    expect(await titlesIn(client, "a.scenario")).toEqual([
      "Running... Cancel",
      "Running... Cancel",
    ]),
  );
  await client.run((await lensesIn(client, "a.scenario"))[0]);
  expect((await all).summary).toBe("It was cancelled.");
  expect(await titlesIn(client, "a.scenario")).toEqual(["Run all", "Running... Cancel"]);
  await client.close("a.scenario");
  expect((await one).summary).toBe("It was cancelled.");
}, 60_000);

test("a triple is proved", async () => {
  const client = await editor({ "a.hoare": "[x > 0]\nx := x - 1\n[x > 0]" });
  await client.open("a.hoare");
  const [prove] = await lensesIn(client, "a.hoare");
  expect(await client.run(prove)).toMatchObject({ verdict: "fails" });
  expect(await hintsIn(client, "a.hoare")).toEqual(["3: ✗ 1 refuted"]);
}, 60_000);

test.each(["its lens", "its progress", "its request"])(
  "a check is cancelled by %s, and typing goes on meanwhile",
  async (way) => {
    const client = await editor({ ...PROJECT, "Endless.mch": ENDLESS });
    await client.open("Endless.mch");
    const request = new CancellationTokenSource();
    const ending = client.run(
      { command: "bm.check", arguments: [uriOf("Endless.mch")] },
      request.token,
    );
    await eventually(() => expect(heardOf(client, "$/progress").at(-1).kind).toBe("report"));
    await client.open("Counter.mch", COUNTER.replace("+ 1", "+ TRUE"));
    await diagnosed(client, "Counter.mch", [{ code: "type-mismatch" }]);

    const [running] = await lensesIn(client, "Endless.mch");
    expect(running.title).toBe("Checking... Cancel");
    const [{ token }] = heardOf(client, "$/progress");
    if (way === "its lens") await client.run(running);
    else if (way === "its request") request.cancel();
    else await client.connection.sendNotification("window/workDoneProgress/cancel", { token });
    expect(await ending).toEqual({ verdict: "undecided", summary: "It was cancelled." });
    expect(await titlesIn(client, "Endless.mch")).toEqual(["Check", "Prove"]);
  },
  60_000,
);

test("a verdict on text that was edited meanwhile is not left beside the new text", async () => {
  const client = await editor(PROJECT);
  await client.open("Counter.mch");
  const ending = client.run({ command: "bm.check", arguments: [uriOf("Counter.mch")] });
  await client.replace("Counter.mch", "count < most", "btrue");
  expect(await ending).toEqual({
    verdict: "undecided",
    summary: expect.stringContaining("The text has changed"),
  });
  expect(await hintsIn(client, "Counter.mch")).toEqual([]);
}, 60_000);
