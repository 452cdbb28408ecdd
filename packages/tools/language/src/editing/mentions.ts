// Finds what each name in a text stands for. The type checker's word counts where it has one. It has none in text
// with an error, or in a definition that is not used, and there a name is looked up in the scopes around it.

import type { Source, Span } from "../source.ts";
import type { Range } from "../syntax/lossless.ts";
import { usualSpelling } from "../syntax/strings.ts";
import { identityOf, type Meaning, type Mention, type NameKind, type Tie } from "./knowledge.ts";
import type { Leaf } from "./leaves.ts";
import { bindingAt } from "./locals.ts";
import type { Meanings } from "./meanings.ts";

export const LINKS = ["SEES", "USES", "INCLUDES", "EXTENDS", "IMPORTS", "REFINES"];

/** A definition with such a name says something about the set, the constant or the inputs whose name ends it. */
const ABOUT_ANOTHER = /^(?:scope|SMALL|SAMPLES)_(?=.)/;

export interface LocalScope extends Range {
  readonly names: ReadonlyMap<string, Meaning>;
}

export class Mentions {
  readonly all: Mention[] = [];
  readonly ties: Tie[] = [];
  /** Each comes after those that it is in. */
  readonly scopes: LocalScope[] = [];
  readonly #source: Source;
  readonly #readers: readonly Meanings[];
  readonly #resolved = new Map<number, Map<string, Meaning>>();
  readonly #declared = new Map<number, Meaning>();
  /** The file's own definitions and fields, for when no machine says more. */
  readonly #definitions = new Map<string, Meaning>();
  readonly #fields = new Map<string, Meaning>();
  #open: LocalScope[] = [];

  /** The `readers` are the machines in which the text is read. A definition file can have none, or many. */
  constructor(source: Source, leaves: readonly Leaf[], readers: readonly Meanings[]) {
    this.#source = source;
    this.#readers = readers;
    for (const reader of readers.filter((each) => each.hasTextIn(source.file)))
      for (const [offset, meaning] of reader.resolvedIn(source)) {
        const known = this.#resolved.get(offset) ?? new Map<string, Meaning>();
        this.#resolved.set(offset, known.set(identityOf(meaning), meaning));
      }
    for (const leaf of leaves)
      if (leaf.unit.kind === "definition" && leaf.start === leaf.unit.start)
        this.#definitions.set(usualSpelling(leaf.text), this.#plain(leaf, "definition"));
    for (const [index, leaf] of leaves.entries()) {
      while ((this.#open.at(-1)?.end ?? Infinity) <= leaf.start) this.#open.pop();
      this.#enter(leaves, index);
      if (leaf.kind === "name") this.#note(leaf, this.#meaningsAt(leaves, index, leaf));
    }
  }

  #enter(leaves: readonly Leaf[], index: number): void {
    const binding = bindingAt(leaves, index);
    if (!binding) return;
    const names = new Map<string, Meaning>();
    for (const [leaf, kind] of binding.names) {
      const name = usualSpelling(leaf.text);
      // A definition may bind the name that it is passed.
      if (kind === "definition" || this.#local(name)?.kind === "definition's parameter") continue;
      const [meaning = this.#plain(leaf, kind)] = this.#resolved.get(leaf.start)?.values() ?? [];
      this.#declared.set(leaf.start, meaning);
      if (kind !== "operation") names.set(name, meaning);
    }
    const scope = { start: binding.start, end: binding.end, names };
    this.#open.push(scope);
    this.scopes.push(scope);
  }

  #meaningsAt(leaves: readonly Leaf[], index: number, leaf: Leaf): readonly Meaning[] {
    const { start, unit, parent, clause } = leaf;
    const name = usualSpelling(leaf.text);
    const inEach = (find: (reader: Meanings) => Meaning | undefined) =>
      this.#readers.flatMap((reader) => find(reader) ?? []);
    const [previous, next] = [leaves[index - 1]?.kind, leaves[index + 1]?.kind];
    if (previous === "'" || (parent.kind === "recordField" && next === ":")) {
      const field = this.#fields.get(name) ?? this.#plain(leaf, "field");
      this.#fields.set(name, field);
      return [field];
    }
    if (unit.kind === "header" && index === 1) return inEach(({ itself }) => itself);
    if (unit.kind === "reference" && start === unit.start)
      return inEach((each) => each.linkAt(start));
    if (LINKS.includes(clause) && unit.kind !== "reference") return [];

    const resolved = this.#resolved.get(start);
    if (resolved) return [...resolved.values()];
    const local = this.#declared.get(start) ?? this.#local(name);
    if (local) return [local];
    const wantsOperation = clause === "PROMOTES" || previous === "<--";
    const global = inEach((each) =>
      wantsOperation
        ? (each.operation(name) ?? each.value(name))
        : (each.value(name) ?? each.operation(name)),
    );
    return global.length > 0 ? global : [this.#definitions.get(name) ?? []].flat();
  }

  #note({ start, end, text }: Leaf, found: readonly Meaning[]): void {
    const [lead = ""] = found[0]?.kind === "definition" ? (ABOUT_ANOTHER.exec(text) ?? []) : [];
    const name = text.slice(lead.length);
    const subjects = (lead ? this.#readers : []).flatMap((reader) =>
      lead === "SAMPLES_" ? reader.inputsNamed(name) : (reader.below(name) ?? []),
    );
    const [meaning, ...others] = subjects.length > 0 ? subjects : found;
    if (!meaning) return;
    // One piece of text can be renamed only with all that it stands for.
    for (const other of others)
      if (identityOf(other) !== identityOf(meaning)) this.ties.push([meaning, other]);
    if (subjects.length > 0) this.all.push({ start: start + lead.length, end, meaning });
    else this.all.push(...withPrefixes({ start, end, meaning }, text, this.#readers[0]));
  }

  #local(name: string): Meaning | undefined {
    return this.#open.findLast(({ names }) => names.has(name))?.names.get(name);
  }

  #plain({ start, end, text }: Leaf, kind: NameKind): Meaning {
    const span: Span = { source: this.#source, start, end };
    return { name: usualSpelling(text), kind, signature: text, span };
  }
}

/** The mentions in a name that is written as `text`: that of its prefix, if it has one, and then its own. */
export function withPrefixes(
  mention: Mention,
  text: string,
  reader: Meanings | undefined,
): Mention[] {
  const { start } = mention;
  const dot = text.lastIndexOf(".");
  if (dot < 0) return [mention];
  const [first = ""] = text.split(".");
  const prefix =
    reader?.prefix(usualSpelling(text.slice(0, dot))) ?? reader?.prefix(usualSpelling(first));
  return [
    ...(prefix ? [{ start, end: start + Math.min(dot, prefix.name.length), meaning: prefix }] : []),
    { ...mention, start: start + dot + 1 },
  ];
}
