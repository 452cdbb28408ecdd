import { excerpt, format, InputError, parseValue } from "@b-machines/kernel";
import type { Source } from "@b-machines/language";
import { formatScenarios } from "./layout.ts";
import { parseScenarios } from "./parse.ts";
import type { ScenarioFile } from "./scenario.ts";
import { writeScenarios } from "./write.ts";

/**
 * A file's text with more scenarios at its end, and all that it had left as it is. A name that is taken gets a number.
 * Throws an `InputError` if the file cannot be read, or is for another machine or other settings.
 */
export function withScenarios(
  source: Source,
  added: ScenarioFile,
): { text: string; names: string[] } {
  const { file, text } = source;
  const isNew = text.trim() === "";
  const own = isNew ? { ...added, scenarios: [] } : parseScenarios(source, { mayBeEmpty: true });
  const refusal = (message: string) => new InputError({ code: "other-scenarios", file, message });
  if (text.includes("\ufffd"))
    throw refusal("this file is not in UTF-8, so writing it again would lose some letters");
  if (own.machine && added.machine && bare(own.machine.name) !== bare(added.machine.name))
    throw refusal(`this file is for ${excerpt(own.machine.name)}. Save to another`);
  if (settingsIn(own) !== settingsIn(added))
    throw refusal(
      `this file sets ${settingsIn(own)}, and the run has ${settingsIn(added)} set. Save to another`,
    );

  const taken = new Set(own.scenarios.map(({ name }) => name));
  const scenarios = added.scenarios.map((scenario) => {
    let { name } = scenario;
    for (let number = 2; taken.has(name); number++) name = `${scenario.name} (${number})`;
    taken.add(name);
    return { ...scenario, name };
  });
  const names = scenarios.map(({ name }) => name);
  const written = (part: ScenarioFile) => formatScenarios({ file, text: writeScenarios(part) });
  if (isNew) return { text: written({ ...added, scenarios }), names };
  const tail = `${/[\r\n]$/.test(text) ? "" : "\n"}\n${written({ settings: [], scenarios })}`;
  return { text: text + (text.includes("\r\n") ? tail.replaceAll("\n", "\r\n") : tail), names };
}

/** `Lift` and `./Lift.mch` name one file. */
const bare = (path: string) => path.replace(/^\.\//, "").replace(/\.(mch|ref|imp)$/, "");

function settingsIn({ settings }: ScenarioFile): string {
  const equations = settings.map(({ name, value }) => `${name} = ${format(parseValue(value))}`);
  return equations.sort().join(", ") || "nothing";
}
