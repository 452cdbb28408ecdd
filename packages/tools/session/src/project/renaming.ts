// A renaming in a project, whose settings name constants and the elements of sets too.

import { InputError } from "@b-machines/kernel";
import { highlight, textOf, withoutPrefix, type NameKind } from "@b-machines/language";
import type { Renaming } from "../editing/rereading.ts";
import type { Workspace } from "../editing/workspace.ts";
import type { Project } from "./project.ts";

export interface ProjectRenaming extends Renaming, Pick<Project, "settings"> {}

const SETTABLE: readonly NameKind[] = ["constant", "parameter"];

/** The `workspace` is over the project's files. Throws an `InputError` that says what is in the way. */
export async function renameIn(
  project: Project,
  workspace: Workspace,
  { file, offset, name: typed }: { file: string; offset: number; name: string },
): Promise<ProjectRenaming> {
  const { settings } = project;
  const name = typed.trim();
  const renaming = await workspace.rename(file, offset, name);
  const [mention] = await workspace.occurrences(file, offset);
  if (!mention || renaming.edits.length === 0 || settings.length === 0)
    return { ...renaming, settings };

  const [old, { kind }] = [textOf(mention), mention.meaning];
  const kinds = kind === "set element" ? [kind] : SETTABLE;
  if (!kinds.includes(kind)) return { ...renaming, settings };
  const others = await namesLeft(project, workspace, kinds, renaming);
  if (kinds === SETTABLE)
    return { ...renaming, settings: withConstantRenamed(settings, old, name, others) };
  // A value does not say which machine's element it means.
  if (others.has(old)) return { ...renaming, settings };
  const inValue = (value: string) =>
    highlight(value)
      .map(({ text }) => (text === old ? name : text))
      .join("");
  return { ...renaming, settings: settings.map(([key, value]) => [key, inValue(value)]) };
}

/** The names of these kinds that are declared anywhere in the project, apart from the one that is renamed. */
async function namesLeft(
  { files }: Project,
  workspace: Workspace,
  kinds: readonly string[],
  { edits }: Renaming,
): Promise<Set<string>> {
  const names = new Set<string>();
  for (const { file, text } of files)
    for (const { kind, isDeclaration, start, end } of await workspace.colours(file)) {
      if (!isDeclaration || !kinds.includes(kind)) continue;
      if (!edits.some((edit) => edit.source.file === file && edit.start === start))
        names.add(text.slice(start, end));
    }
  return names;
}

/** A setting is for every machine that has a constant of its name, so it stays for any of the `others`. */
function withConstantRenamed(
  settings: Project["settings"],
  old: string,
  name: string,
  others: ReadonlySet<string>,
): Project["settings"] {
  if (others.has(name) && settings.some(([key]) => [old, name].includes(withoutPrefix(key)))) {
    const message = `a value is set for another machine's ${name} or for this ${old}, and both would then have it. Clear that field, or choose another name`;
    throw new InputError({ code: "bad-rename", message });
  }
  return settings.flatMap((setting) => {
    const [key, value] = setting;
    // What is left from a constant that has gone must not come into force unseen.
    if (withoutPrefix(key) === name) return [];
    if (withoutPrefix(key) !== old) return [setting];
    const moved = [key.slice(0, -old.length) + name, value] as const;
    return others.has(old) ? [setting, moved] : [moved];
  });
}
