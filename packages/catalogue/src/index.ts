import { ENTRIES, TEXTS } from "./entries.ts";
import type { Entry } from "./entry.ts";

export type { Entry };

export const MACHINE_NAMES: readonly string[] = ENTRIES.map(({ name }) => name);

export function findMachine(name: string): Entry | undefined {
  return ENTRIES.find((entry) => entry.name === name);
}

/** The machines that have a B text. Some, such as the small instances, have nothing else. */
export const SPECIFICATION_NAMES = [...TEXTS.keys()].map((file) => file.replace(/\.mch$/, ""));

/** The B text with a file name such as `Grid.mch`. */
export async function findSpecification(
  file: string,
): Promise<{ file: string; text: string } | undefined> {
  const loaded = await TEXTS.get(file)?.();
  return loaded && { file, text: loaded.default };
}

/** The versions that a save records: the machine's own, and those of all that it builds on. */
export function versionsOf(name: string): Record<string, string> {
  const entry = findMachine(name);
  if (!entry) return {};
  const below = entry.uses.flatMap((used) => Object.entries(versionsOf(used)));
  return { ...Object.fromEntries(below), [name]: entry.version };
}
