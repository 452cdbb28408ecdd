import type { ScenarioFile, ScenarioStep } from "./scenario.ts";

/** The text that `parseScenarios` reads. Each line of the `comment` goes at the top. */
export function writeScenarios(
  { machine, settings, scenarios }: ScenarioFile,
  comment: readonly string[] = [],
): string {
  const head = [
    ...comment.map((line) => `// ${oneLine(line)}`.trimEnd()),
    ...(machine ? [`machine ${pathOf(machine.name)}`] : []),
    ...settings.map(({ name, value }) => `set ${name} = ${value}`),
  ];
  const bodies = scenarios.map(({ name, steps }) => [
    `scenario ${titleOf(name)}`,
    ...steps.map(writeStep),
  ]);
  return [head, ...bodies]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`)
    .join("\n");
}

export function writeStep(step: ScenarioStep): string {
  if (step.kind === "assert") return `assert ${step.predicate}`;
  if (step.kind === "refused") return `refused ${step.call}`;
  // With a place for outputs before it, a keyword is read as an operation's name.
  const call = /^(assert|scenario)(\(|$)/.test(step.call) ? `<-- ${step.call}` : step.call;
  return step.outputs?.length ? `${call} --> ${step.outputs.join(", ")}` : call;
}

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

/** A name must not open a comment, or read as a call's outputs. */
const titleOf = (name: string) =>
  oneLine(name)
    .replace(/\/(?=[/*])/g, "/ ")
    .replace(/^-->/, "- ->") || "unnamed";

const pathOf = (path: string) => (/\/[/*]/.test(path) ? `"${path}"` : path);
