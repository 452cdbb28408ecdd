// All that replaces a project, a file or a run. What was there goes on the shelf.

import { highlight, stemOf, type Source } from "@b-machines/language";
import type { Item, Reopen } from "@b-machines/page-kit/shelf";
import { shelve } from "@b-machines/page-kit/shelving";
import { Store } from "@b-machines/page-kit/store";
import { replacedBy, withFiles, withNewEditions } from "../storage/folder.ts";
import {
  isMachine,
  isSamples,
  positionOf,
  projectSlot,
  runIn,
  runItems,
  runsSlot,
  setPosition,
  type NamedProject,
  type Run,
} from "./slot.ts";
import { topmost } from "./topmost.ts";

export interface Choice {
  /** The machine that the tools work on. */
  readonly main: string;
  /** The file in the editor. */
  readonly shown: string;
}

/** What this tab looks at. Another tab's edits come here, but not its choice. */
export const choice = new Store<Choice>({
  main: projectSlot.value.main,
  shown: projectSlot.value.main,
});

export function store(project: NamedProject, shown = project.main): void {
  projectSlot.set(project);
  choice.publish({ main: project.main, shown });
}

const current = (): NamedProject => ({ ...projectSlot.value, main: choice.getSnapshot().main });

function fileItem({ file, text }: Source): Item {
  const project = projectSlot.value;
  const title = `${file}, from ${isSamples(project) ? "the samples" : project.name}`;
  return { kind: "file", title, file, text, context: project.name };
}

/** A project goes on the shelf with its runs. Those of the untouched samples go by themselves. */
function projectItems(): Item[] {
  const { value: runs, format } = runsSlot;
  const [item] = projectSlot.items;
  return item
    ? [{ ...item, context: format.print(runs) }]
    : runs.flatMap(({ file }) => runItems(file));
}

export function switchProject(
  project: NamedProject,
  runs: readonly Run[] = [],
  then?: () => void,
): void {
  shelve(projectItems(), () => {
    store(withNewEditions({ ...project, editions: {} }, project.files));
    if (runs.length + runsSlot.value.length > 0) runsSlot.set(runs);
    then?.();
  });
}

/** By default it is named after its main machine. */
export function projectOf(files: readonly Source[], name?: string): NamedProject {
  const main = (topmost(files) ?? files[0])?.file ?? "";
  return { name: name ?? (stemOf(main) || "My machines"), files, main, settings: [] };
}

/** The user's files never join the samples, or a sample could stand in for one of theirs that is missing. */
export function addFiles(brought: readonly Source[], then?: () => void): void {
  if (isSamples(current())) switchProject(projectOf(brought), [], then);
  else putFiles(brought, then);
}

export function putFiles(brought: readonly Source[], then?: () => void): void {
  shelve(replacedBy(current().files, brought).map(fileItem), () => {
    const { files, main } = current();
    const top = topmost(brought);
    const project = { ...current(), files: withFiles(files, brought), main: top?.file ?? main };
    store(withNewEditions(project, brought), (top ?? brought[0])?.file);
    then?.();
  });
}

export function removeFile(source: Source): void {
  shelve([fileItem(source), ...runItems(source.file)], () => {
    setPosition(source.file, undefined);
    store({ ...current(), files: current().files.filter(({ file }) => file !== source.file) });
  });
}

export function moveRun(old: string, file: string): void {
  if (positionOf(old))
    runsSlot.set(runsSlot.value.map((run) => (run.file === old ? { ...run, file } : run)));
}

/** A machine's own name, at its top, goes with its file's. */
export function renameFile({ file: old, text }: Source, file: string): void {
  const pieces = highlight(text);
  const first = pieces.findIndex(({ kind }) => kind === "name");
  const isNamedSo = isMachine({ file }) && pieces[first]?.text === stemOf(old);
  const renamed = {
    file,
    text: pieces
      .map((piece, index) => (isNamedSo && index === first ? stemOf(file) : piece.text))
      .join(""),
  };
  const { files, main } = current();
  moveRun(old, file);
  const project = {
    ...current(),
    files: files.map((each) => (each.file === old ? renamed : each)),
    main: main === old ? file : main,
  };
  store(withNewEditions(project, [renamed]), file);
}

export function replaceRun(
  file: string,
  position: Run["position"] | undefined,
  then?: () => void,
): void {
  shelve(runItems(file), () => {
    setPosition(file, position);
    then?.();
  });
}

function openRun({ file, position }: Run, then: () => void): void {
  const { madeFor } = position;
  if (current().files.some((each) => each.file === file))
    replaceRun(file, position, () => {
      choice.publish({ main: file, shown: file });
      then();
    });
  // Without its machine, a run brings the text that it was made for.
  else
    switchProject(
      { ...madeFor, name: stemOf(madeFor.main) },
      [{ file: madeFor.main, position }],
      then,
    );
}

export const reopen: Reopen = (item, then) => {
  const { kind, file, text, context } = item;
  const done = () => then(projectSlot.isStored && runsSlot.isStored);
  if (kind === "workbench")
    switchProject(projectSlot.format.parse(text), runsSlot.format.parse(context ?? "[]"), done);
  else if (kind === "runs") runsSlot.reopen(item, then);
  else if (kind === "run") openRun(runIn(item), done);
  else if (context === current().name) putFiles([{ file, text }], done);
  else addFiles([{ file, text }], done);
};
