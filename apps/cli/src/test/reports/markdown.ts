// A transcript for a report: each step with what came of it.

import { formatDiagnostic, printable, type Diagnostic } from "@b-machines/kernel";
import { detailsOf } from "@b-machines/scenarios";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { summaryOf } from "@b-machines/session";
import type { TestResult } from "../running.ts";
import { groupsOf, tableOf } from "./table.ts";

type Root = Extract<Parameters<typeof toMarkdown>[0], { type: "root" }>;
type Block = Root["children"][number];
type Phrase = Extract<Block, { type: "paragraph" }>["children"][number];

export function markdownOf(
  results: readonly TestResult[],
  unusable: readonly Diagnostic[],
): string {
  const { rows } = tableOf(results);
  const overview = rows.map(({ machine, verdicts, held }) => [
    code(machine),
    text(`${held} of ${verdicts.filter(Boolean).length}`),
  ]);
  const children = [
    heading(1, text("Scenarios")),
    paragraph(
      summaryOf(
        results.map(({ verdict }) => verdict),
        "scenario",
      ),
    ),
    ...unusable.map((each) => listing([formatDiagnostic(each)])),
    ...(rows.length > 1 ? [table(["Machine", "Hold"], overview)] : []),
    ...groupsOf(results).flatMap(({ file, machine, results: own }) => [
      heading(2, [...code(file), ...text(" on "), ...code(machine)]),
      ...own.flatMap(sectionOf),
    ]),
  ];
  return toMarkdown(
    { type: "root", children },
    { extensions: [gfmToMarkdown({ tablePipeAlign: false })] },
  );
}

function sectionOf(result: TestResult): Block[] {
  const { name, verdict, file, transcript = [] } = result;
  const rows = transcript.map(({ step, outputs, changes }) => [
    code(step),
    code(outputs),
    code(
      Object.entries(changes)
        .map((each) => each.join(" = "))
        .join(", "),
    ),
  ]);
  return [
    heading(3, text(name)),
    ...(rows.length > 0 ? [table(["Step", "Outputs", "Changes"], rows)] : []),
    paragraph(`Verdict: ${verdict}.`),
    ...(verdict === "holds" ? [] : [listing(detailsOf(result, file))]),
  ];
}

const text = (value: string): Phrase[] => [{ type: "text", value: printable(value) }];

const code = (value: string): Phrase[] =>
  value ? [{ type: "inlineCode", value: printable(value) }] : [];

const heading = (depth: 1 | 2 | 3, children: Phrase[]): Block => ({
  type: "heading",
  depth,
  children,
});

const paragraph = (value: string): Block => ({ type: "paragraph", children: text(value) });

const listing = (lines: readonly string[]): Block => ({
  type: "code",
  lang: "text",
  value: printable(lines.join("\n")),
});

const table = (headings: readonly string[], rows: readonly Phrase[][][]): Block => ({
  type: "table",
  children: [headings.map(text), ...rows].map((cells) => ({
    type: "tableRow",
    children: cells.map((children) => ({ type: "tableCell", children })),
  })),
});
