// A node's children, once each has its layout.

import { row, type Gap, type Layout } from "./layout.ts";

export interface Part {
  /** That of a token or of a node. */
  readonly kind: string;
  readonly layout: Layout;
  /** For an infix node, the kind of its first operator. */
  readonly operator?: string | undefined;
}

/** The parts in a row, with a gap between each two that may depend on them. */
export function separated(
  parts: readonly Part[],
  gapBetween: (before: Part, after: Part) => Gap,
): Layout {
  return row(
    parts.flatMap((part, index) => {
      const before = parts[index - 1];
      return before ? [gapBetween(before, part), part.layout] : [part.layout];
    }),
  );
}

/** A token that divides a node's parts, and the parts that follow it. */
export interface Section {
  readonly keyword: Part;
  readonly parts: Part[];
}

/** The first part must be one of the keywords. */
export function sectionsOf(parts: readonly Part[], keywords: readonly string[]): Section[] {
  const sections: Section[] = [];
  for (const part of parts) {
    if (keywords.includes(part.kind)) sections.push({ keyword: part, parts: [] });
    else sections.at(-1)?.parts.push(part);
  }
  return sections;
}

/** The items of a list, each laid out and followed by its separator, if it has one. */
export function itemsOf(
  parts: readonly Part[],
  separator: string,
  layOut: (item: readonly Part[]) => Layout,
): Layout[] {
  const items: Layout[] = [];
  let item: Part[] = [];
  for (const part of parts) {
    if (part.kind !== separator) {
      item.push(part);
      continue;
    }
    items.push(row([layOut(item), part.layout]));
    item = [];
  }
  return item.length > 0 ? [...items, layOut(item)] : items;
}
