import type { Offer, Offers } from "@b-machines/language";
import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
  type Completion,
  type CompletionContext,
} from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";

/** Of two that match what is typed equally well, a name comes before a keyword, and then the likelier first. */
const optionOf = ({ name, kind, detail, text = name }: Offer, index: number): Completion => ({
  label: name,
  apply: text,
  detail: detail.startsWith(`${name} : `) ? detail.slice(name.length + 1) : detail,
  boost: Number(kind !== "keyword"),
  sortText: String(index).padStart(6, "0"),
});

export function completion(
  offersAt: (state: EditorState, at: number) => Promise<Offers | undefined>,
): Extension {
  const source = async (context: CompletionContext) => {
    if (!context.explicit && !context.matchBefore(/\p{L}[\p{L}\d_]*[.']?/u)) return null;
    const found = await offersAt(context.state, context.pos);
    if (!found || (found.start === context.pos && !context.explicit && !context.matchBefore(/'/)))
      return null;
    return { from: found.start, options: found.offers.map(optionOf), validFor: /^[\p{L}\d_]*$/u };
  };
  return [
    // A line of B often ends in a name, so Enter takes a completion only once one has been chosen.
    autocompletion({ override: [source], selectOnOpen: false, icons: false }),
    keymap.of([
      {
        key: "Tab",
        run: (view) =>
          (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) &&
          acceptCompletion(view),
      },
    ]),
  ];
}
