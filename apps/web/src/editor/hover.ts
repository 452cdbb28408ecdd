import type { Span } from "@b-machines/language";
import type { Hover } from "@b-machines/session";
import type { EditorState } from "@codemirror/state";
import { activateHover, hoverTooltip, type EditorView } from "@codemirror/view";

export function hover(
  hoverAt: (state: EditorState, at: number) => Promise<Hover | undefined>,
  onGo: (span: Span) => void,
) {
  return hoverTooltip(
    async ({ state }, at, side) => {
      // The pointer is over the character on that side of the place.
      const found = await hoverAt(state, side < 0 ? Math.max(0, at - 1) : at);
      if (!found) return null;
      const create = () => ({ dom: card(found, onGo) });
      return { pos: found.start, end: found.end, above: true, create };
    },
    { hideOnChange: true },
  );
}

/** For those who have no pointer to rest on a word. It stays until the cursor moves. */
export function openHover(view: EditorView, at: number): void {
  view.focus();
  view.dispatch({ scrollIntoView: true });
  activateHover(view, at, 1, {
    until: ({ docChanged, startState, newSelection }) =>
      docChanged || !startState.selection.eq(newSelection),
  });
}

const element = (tag: string, className: string, textContent = "") =>
  Object.assign(document.createElement(tag), { className, textContent });

function card({ code, words, origin }: Hover, onGo: (span: Span) => void): HTMLElement {
  const holder = element("div", "meaning");
  holder.append(element("code", "", code), ...words.map((each) => element("p", "", each)));
  if (!origin) return holder;
  const link = element("button", "place", origin.place);
  link.onclick = () => onGo(origin.span);
  const last = element("p", "quiet", `${origin.lead} `);
  last.append(link);
  holder.append(last);
  return holder;
}
