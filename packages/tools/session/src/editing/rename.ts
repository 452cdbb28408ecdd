// Gives a thing another name in every file, or says what is in the way.

import { highlightProgram } from "@b-machines/hoare";
import { excerpt, InputError } from "@b-machines/kernel";
import {
  baseName,
  highlight,
  isComponentFile,
  stemOf,
  withoutPrefix,
  type Meaning,
  type NameKind,
} from "@b-machines/language";
import { languageOf, type Files } from "./files.ts";
import type { Readings } from "./readings.ts";
import { referencesTo, type References } from "./references.ts";
import { at, clashAfter, withStem, type Renaming } from "./rereading.ts";
import { unreadUseOf } from "./unread.ts";

const FIXED: Partial<Record<NameKind, string>> = {
  field: "a record's field is part of a type, and is declared nowhere",
  prefix: "a prefix can stand for one copy of a machine in files that do not name each other",
  file: "it is a file",
  "library function": "it belongs to ProB's library",
};

/** Tools look for a definition by such a name. */
const READ_BY_TOOLS =
  /^(?:(GOAL|SCOPE)$|(ASSERT_[LC]TL)|(SET_PREF_|EXTERNAL_|SAMPLES_|SMALL_|scope_).*)/;
const roleOf = (name: string) => READ_BY_TOOLS.exec(name)?.[0];

const LOCAL: readonly NameKind[] = [
  "input",
  "output",
  "bound variable",
  "local variable",
  "definition's parameter",
];

const refusal = (message: string) => new InputError({ code: "bad-rename", message });

/** Throws an `InputError` if the thing can have no other name. */
export function requireRenamable({ name, kind, span }: Meaning, files: Files): void {
  const reason =
    FIXED[kind] ??
    (files.isReadOnly(span.source.file) &&
      `it is declared in ${baseName(span.source.file)}, which is built in, installed or linked`);
  if (reason) throw refusal(`${name} cannot be renamed: ${reason}`);
}

/** Throws an `InputError` that says what is in the way. */
export async function rename(
  meaning: Meaning,
  name: string,
  from: string,
  readings: Readings,
): Promise<Renaming> {
  const { files } = readings;
  requireRenamable(meaning, files);
  const [only, more] = (languageOf(from) === "hoare" ? highlightProgram : highlight)(name);
  if (only?.kind === "keyword" && !more) throw refusal(`${name} is a keyword. Choose another name`);
  if (only?.kind !== "name" || more || name.includes("."))
    throw refusal(
      `"${excerpt(name)}" is no name. A name is a letter, and then any letters, digits and _`,
    );
  if (name === withoutPrefix(meaning.name)) return { edits: [] };

  const role = roleOf(meaning.name) ?? roleOf(name);
  if (meaning.kind === "definition" && role && roleOf(meaning.name) !== roleOf(name))
    throw refusal(
      `the tools read a definition that is named ${role}, so this would change what they do`,
    );

  const found = await referencesTo(meaning, from, readings);
  const fixed = found.references.find(({ source }) => files.isReadOnly(source.file));
  if (fixed)
    throw refusal(
      `${meaning.name} cannot be renamed: it is written at ${at(fixed)}, which is built in, installed or linked`,
    );
  const old = withoutPrefix(meaning.name);
  const unread = LOCAL.includes(meaning.kind)
    ? undefined
    : await unreadUseOf(old, found, from, readings);
  if (unread)
    throw refusal(
      `${old} is also written at ${at(unread)}, and an error in that file hides what it means there. Mend that first`,
    );
  const edits = found.references.map(({ source, start, end }) => ({
    source,
    start,
    end,
    text: name,
  }));
  await requireFree(name, found, readings);
  const renaming = {
    edits,
    ...(meaning.kind === "machine" && moveOf(meaning, name, found, files)),
  };
  const clash = await clashAfter(name, renaming, found.files, readings);
  if (clash) throw refusal(clash);
  return renaming;
}

/** Some clashes, such as that of an operation and a variable, change no meaning here and are refused by other tools. */
async function requireFree(name: string, { references }: References, readings: Readings) {
  const spaceOf = ({ kind }: Meaning) =>
    LOCAL.includes(kind) || FIXED[kind] ? undefined : kind === "machine";
  const distinct = new Map(
    references.map((each) => [`${each.source.file} ${each.meaning.name}`, each]),
  );
  for (const { source, meaning } of distinct.values()) {
    const full = meaning.name.slice(0, meaning.name.lastIndexOf(".") + 1) + name;
    const { mentions } = await readings.knowledge.of(source.file);
    const rival = mentions.find(
      ({ meaning: other }) => other.name === full && spaceOf(other) === spaceOf(meaning),
    );
    if (rival && spaceOf(meaning) !== undefined)
      throw refusal(
        `there is already the ${rival.meaning.kind} ${full}, at ${at(rival.meaning.span)}`,
      );
  }
}

function moveOf({ name: old, span }: Meaning, name: string, found: References, files: Files) {
  const from = span.source.file;
  // Some disks take capitals for small letters.
  const alike = files
    .beside(from)
    .filter((each) => isComponentFile(each) && stemOf(each).toLowerCase() === name.toLowerCase());
  for (const file of found.files) {
    const taken = [".mch", ".ref", ".imp"].map((ending) => files.find(name + ending, file));
    const rival = [
      ...taken,
      ...alike,
      languageOf(file) === "scenario" && files.machineOf(name, file),
    ].find((each) => each && each !== from);
    if (rival) throw refusal(`there is already a machine in ${baseName(rival)}`);
  }
  return stemOf(from) === old ? { move: { from, to: withStem(from, old, name) } } : {};
}
