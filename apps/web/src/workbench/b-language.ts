// B in the editor: colours, completion, types on hover and go to definition.

import { highlight, RESERVED_WORDS, type FileNames } from "@b-machines/language";
import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
  type Completion,
  type CompletionContext,
} from "@codemirror/autocomplete";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { colours } from "../editor/colours.ts";
import type { Reveal } from "../editor/problems.tsx";

type Meaning = FileNames["visible"][number];

export interface Knowledge {
  /** Of the file that is shown, from the last time that it parsed. */
  readonly names: FileNames | undefined;
  /** The text for which their places are right. */
  readonly text: string | undefined;
  readonly reveal: Reveal;
}

const ICONS = new Map(
  Object.entries({
    operation: "function",
    definition: "function",
    machine: "class",
    set: "type",
    "set element": "enum",
    constant: "constant",
  }),
);
/** How far from the cursor a local name is looked for. */
const NEARBY = 2000;

/** A file that holds formulas of B among other things has its own `lexer`. */
export function bLanguage(knowledge: () => Knowledge, lexer = highlight): Extension {
  const mentionAt = ({ state }: EditorView, at: number) => {
    const { names, text } = knowledge();
    return text === state.doc.toString()
      ? names?.mentions.find(({ start, end }) => start <= at && at <= end)
      : undefined;
  };
  const goToDefinition = (view: EditorView, at: number | null) => {
    const mention = at === null ? undefined : mentionAt(view, at);
    if (mention) knowledge().reveal({ ...mention.meaning.declaredAt });
    return mention !== undefined;
  };
  const complete = (context: CompletionContext) =>
    completions(context, knowledge().names?.visible ?? [], lexer);
  const data = [
    {
      autocomplete: complete,
      commentTokens: { line: "//" },
      closeBrackets: { brackets: ["(", "[", "{"] },
    },
  ];

  return [
    colours(lexer),
    EditorState.languageData.of(() => data),
    // A line of B often ends in a name, so Enter takes a completion only once one has been chosen.
    autocompletion({ selectOnOpen: false }),
    keymap.of([
      {
        key: "Tab",
        run: (view) =>
          (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) &&
          acceptCompletion(view),
      },
      { key: "F12", run: (view) => goToDefinition(view, view.state.selection.main.head) },
    ]),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        (event.ctrlKey || event.metaKey) && goToDefinition(view, view.posAtCoords(event)),
    }),
    hoverTooltip((view, at) => {
      const mention = mentionAt(view, at);
      if (!mention) return null;
      const create = () => ({
        dom: card(mention.meaning, () => goToDefinition(view, mention.start)),
      });
      return { pos: mention.start, end: mention.end, above: true, create };
    }),
  ];
}

function completions(
  context: CompletionContext,
  visible: readonly Meaning[],
  lexer: typeof highlight,
) {
  const word = context.matchBefore(/\p{L}[\p{L}\d_.]*/u);
  if (!word && !context.explicit) return null;
  const { doc } = context.state;
  const from = word?.from ?? context.pos;
  const before = lexer(doc.sliceString(doc.lineAt(Math.max(0, from - NEARBY)).from, context.pos));
  if (word && (before.at(-1)?.kind === "comment" || before.at(-1)?.kind === "plain")) return null;
  const nearby = (word ? before.slice(0, -1) : before).filter(({ kind }) => kind === "name");
  const options: Completion[] = [
    ...nearby.map(({ text }) => ({ label: text, type: "variable" })),
    ...RESERVED_WORDS.map((label) => ({ label, type: "keyword" })),
    ...visible.map(({ name, kind, signature }) => ({
      label: name,
      type: ICONS.get(kind) ?? "variable",
      detail: kind,
      info: signature,
      boost: 1,
    })),
  ];
  return {
    from,
    options: [...new Map(options.map((option) => [option.label, option])).values()],
    validFor: /^[\p{L}\d_.]*$/u,
  };
}

function card({ kind, signature, declaredAt }: Meaning, onGo: () => void): HTMLElement {
  const element = (tag: string, className: string, textContent = "") =>
    Object.assign(document.createElement(tag), { className, textContent });
  const link = element("button", "place", `${declaredAt.file ?? ""}:${declaredAt.line ?? 1}`);
  link.onclick = onGo;
  const holder = element("div", "meaning");
  holder.append(
    element("code", "", signature),
    element("span", "quiet", `${kind}, declared at `),
    link,
  );
  return holder;
}
