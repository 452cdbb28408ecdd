// What the worker has found in a text, drawn on it: the colours of names, and verdicts at the ends of lines.

import type { Colour, Mark as Verdict } from "@b-machines/session";
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, type DecorationSet } from "@codemirror/view";
import { LOOKS } from "./verdict.tsx";

/** Decorations that are given from outside. An edit moves them with the text, or else removes them all. */
function layer({ outlastsEdits }: { outlastsEdits: boolean }) {
  const set = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (old, { effects, changes, docChanged }) =>
      effects.find((each) => each.is(set))?.value ??
      (docChanged && !outlastsEdits ? Decoration.none : old.map(changes)),
    provide: (own) => EditorView.decorations.from(own),
  });
  return { field, set };
}

const NAMES = layer({ outlastsEdits: true });
const VERDICTS = layer({ outlastsEdits: false });

export const decorations = [NAMES.field, VERDICTS.field];

/** A variable keeps the colour of plain text, and the lexer colours what is no name. */
const GROUPS: Partial<Record<Colour["kind"], string>> = {
  machine: "type",
  prefix: "type",
  set: "type",
  "set element": "constant",
  constant: "constant",
  parameter: "constant",
  operation: "callable",
  definition: "callable",
  function: "callable",
  "library function": "callable",
  input: "local",
  output: "local",
  "bound variable": "local",
  "local variable": "local",
  "definition's parameter": "local",
};

export function colouringNames(colours: readonly Colour[]) {
  const ranges = colours.flatMap(({ kind, start, end }) => {
    const group = GROUPS[kind];
    return group && start < end ? Decoration.mark({ class: `b-${group}` }).range(start, end) : [];
  });
  return NAMES.set.of(Decoration.set(ranges, true));
}

class VerdictLabel extends WidgetType {
  readonly #verdict: Verdict;

  constructor(verdict: Verdict) {
    super();
    this.#verdict = verdict;
  }

  override eq(other: VerdictLabel): boolean {
    return other.#verdict === this.#verdict;
  }

  toDOM(): HTMLElement {
    const { verdict, label, details } = this.#verdict;
    const { tone, sign } = LOOKS[verdict];
    return Object.assign(document.createElement("span"), {
      className: `line-verdict ${tone}`,
      textContent: `${sign} ${label}`,
      title: details.join("\n"),
      // It is no part of the text, and its tool says the same.
      ariaHidden: "true",
    });
  }
}

export function showingVerdicts(verdicts: readonly Verdict[], doc: Text) {
  const ranges = verdicts.map((verdict) =>
    Decoration.widget({ widget: new VerdictLabel(verdict), side: 1 }).range(
      doc.line(Math.min(verdict.line ?? 1, doc.lines)).to,
    ),
  );
  return VERDICTS.set.of(Decoration.set(ranges, true));
}
