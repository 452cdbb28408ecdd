// The project that is open, and the run of each of its machines.

import { findSpecification, SPECIFICATION_NAMES } from "@b-machines/catalogue";
import { GAMES } from "@b-machines/game-list";
import { plural } from "@b-machines/match/plural";
import { isComponentFile, stemOf, type Source } from "@b-machines/language";
import type { Position } from "@b-machines/session";
import * as v from "valibot";
import type { Item } from "@b-machines/page-kit/shelf";
import { badFile } from "@b-machines/page-kit/files";
import { FOLDER, parseFolder, replacedBy, type Folder, type Settings } from "../storage/folder.ts";
import { Slot } from "@b-machines/page-kit/slot";

export interface NamedProject extends Folder {
  readonly name: string;
  readonly settings: Settings;
}

const texts = await Promise.all(
  SPECIFICATION_NAMES.map((name) => findSpecification(`${name}.mch`)),
);

/** Its name is empty, which the name of a user's project never is. */
export const SAMPLES: NamedProject = {
  name: "",
  files: texts.flatMap((source) => source ?? []),
  main: `${GAMES[0]?.machine ?? ""}.mch`,
  settings: [],
};

export const isSamples = ({ name }: NamedProject) => name === SAMPLES.name;
/** A refinement and an implementation count as machines. */
export const isMachine = ({ file }: Pick<Source, "file">) => isComponentFile(file);

/** Each new machine joins the samples, so those that were stored earlier may be as few as this. */
const FIRST_SAMPLES = 11;

const hasSampleNames = (files: readonly Source[]) =>
  files.length >= FIRST_SAMPLES &&
  files.every(({ file }) => SAMPLES.files.some((each) => each.file === file));

export const isUntouched = (project: NamedProject) =>
  isSamples(project) &&
  project.settings.length === 0 &&
  hasSampleNames(project.files) &&
  replacedBy(project.files, SAMPLES.files).length === 0;

/** How a scenario file names a machine. Samples that are as they came are built into `bm`, which then needs no other file. */
export function nameForScenarios(project: NamedProject, machine: string): string {
  const isBuiltIn =
    isSamples(project) &&
    SAMPLES.files.some(({ file }) => file === machine) &&
    replacedBy(project.files, SAMPLES.files).length === 0;
  return isBuiltIn ? stemOf(machine) : machine;
}

export const projectSlot = new Slot<NamedProject>("workbench", {
  fileName: "workbench.json",
  fresh: () => SAMPLES,
  parse(text) {
    const { name, settings = [], ...folder } = parseFolder(text);
    // What was stored before projects had names has none.
    return {
      ...folder,
      settings,
      name: name ?? (hasSampleNames(folder.files) ? SAMPLES.name : "My machines"),
    };
  },
  print: (project) => JSON.stringify(project),
  describe(project) {
    if (project.files.length === 0 || isUntouched(project)) return undefined;
    return isSamples(project)
      ? "The samples, with your changes"
      : `The project ${project.name}, of ${plural(project.files.length, "file")}`;
  },
});

export interface Run {
  /** The file of the machine that it runs. */
  readonly file: string;
  readonly position: Position;
}

const POSITION = v.object({ trace: v.string(), madeFor: FOLDER, at: v.optional(v.number()) });

function parsed<T>(schema: v.GenericSchema<unknown, T>, text: string | undefined): T {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (!success) throw badFile("it is not a run from this site");
  return output;
}

export const runsSlot = new Slot<readonly Run[]>("runs", {
  fileName: "runs.json",
  fresh: () => [],
  parse: (text) => parsed(v.array(v.object({ file: v.string(), position: POSITION })), text),
  print: (runs) => JSON.stringify(runs),
  describe: (runs) =>
    runs.length > 0 ? `The runs of ${runs.map(({ file }) => file).join(", ")}` : undefined,
});

export const positionOf = (file: string) =>
  runsSlot.value.find((run) => run.file === file)?.position;

export function setPosition(file: string, position: Position | undefined): void {
  const others = runsSlot.value.filter((run) => run.file !== file);
  if (position || others.length < runsSlot.value.length)
    runsSlot.set(position ? [...others, { file, position }] : others);
}

export const traceFileOf = (file: string) => file.replace(/\.(mch|ref|imp)$/i, ".prob2trace");

const CALLS = v.fallback(
  v.pipe(
    v.string(),
    v.parseJson(),
    v.object({ transitionList: v.array(v.object({ name: v.string() })) }),
  ),
  { transitionList: [] },
);

/** A machine's run as it would go on the shelf, with the text that it was made for. */
export function runItems(file: string): Item[] {
  const position = positionOf(file);
  if (!position) return [];
  const { trace: text, ...rest } = position;
  const calls = v.parse(CALLS, text).transitionList.filter(({ name }) => !name.startsWith("$"));
  const title = `A run of ${file}, of ${plural(calls.length, "step")}`;
  return [
    {
      kind: "run",
      title,
      file: traceFileOf(file),
      text,
      context: JSON.stringify({ ...rest, file }),
    },
  ];
}

export function runIn({ text, context }: Item): Run {
  const { file, ...rest } = parsed(
    v.object({ ...v.omit(POSITION, ["trace"]).entries, file: v.string() }),
    context,
  );
  return { file, position: { ...rest, trace: text } };
}
