/** The text of a `.mch`, `.ref`, `.imp` or definition file. */
export interface Source {
  /** Its name in messages. Two sources with one name are one file. */
  readonly file: string;
  readonly text: string;
}

/** The parser adds the offset at which each line starts, so that `locate` need not read the whole text. */
export interface IndexedSource extends Source {
  readonly lineStarts?: readonly number[];
}

/** A stretch of a source, by offsets. */
export interface Span {
  readonly source: IndexedSource;
  readonly start: number;
  readonly end: number;
  /** For text that came from a definition: where the definition was used. */
  readonly via?: Span;
}

/** The place of a formula that no file holds. */
export const NOWHERE: Span = { source: { file: "", text: "" }, start: 0, end: 0 };

export function lineStartsOf(text: string): number[] {
  const [starts, lineBreak] = [[0], /\r\n|\r|\n/g];
  while (lineBreak.test(text)) starts.push(lineBreak.lastIndex);
  return starts;
}

/** The line and column at which a span starts, each from 1, and that line's text. */
export function locate({ source, start }: Span): { line: number; column: number; text: string } {
  const starts = source.lineStarts ?? lineStartsOf(source.text);
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if ((starts[middle] ?? 0) <= start) low = middle;
    else high = middle - 1;
  }
  const from = starts[low] ?? 0;
  const text = source.text.slice(from, starts[low + 1]).replace(/\r?\n$|\r$/, "");
  return { line: low + 1, column: start - from + 1, text };
}

export function textOf({ source, start, end }: Span): string {
  return source.text.slice(start, end);
}

/** A file's name without its folders. */
export function baseName(file: string): string {
  return file.slice(Math.max(file.lastIndexOf("/"), file.lastIndexOf("\\")) + 1);
}

/** A file's name without its folders or its ending. */
export function stemOf(file: string): string {
  return baseName(file).replace(/\.\w+$/, "");
}

export const ENDINGS = { MACHINE: ".mch", REFINEMENT: ".ref", IMPLEMENTATION: ".imp" } as const;

/** Whether a file's name says that it holds a machine, a refinement or an implementation. */
export const isComponentFile = (file: string): boolean => /\.(mch|ref|imp)$/i.test(file);

/** The file in which a machine is looked for. A name in back quotes may hold what no file's name can. */
export function fileOf(machine: string, kind: keyof typeof ENDINGS = "MACHINE"): string {
  return machine.replaceAll("`", "").replace(/[/\\:]/g, "_") + ENDINGS[kind];
}
