import { highlightProgram } from "@b-machines/hoare";
import {
  highlight,
  placed,
  type Highlight,
  type Mention,
  type NameKind,
  type Range,
  type Source,
} from "@b-machines/language";
import { highlightScenarios } from "@b-machines/scenarios";
import { languageOf } from "./files.ts";
import { isDeclaredAt } from "./references.ts";

export interface Colour extends Range {
  readonly kind: NameKind | "keyword" | "comment" | "number" | "string" | "symbol";
  readonly isDeclaration?: boolean;
}

export function highlightFile({ file, text }: Source): Highlight[] {
  const language = languageOf(file);
  if (language === "hoare") return highlightProgram(text);
  return language === "scenario" ? highlightScenarios(text) : highlight(text);
}

/** In the order of the text, and none overlaps another. A name that stands for nothing has no colour. */
export function coloursOf(source: Source, mentions: readonly Mention[]): Colour[] {
  const colours: Colour[] = [];
  let next = 0;
  for (const { kind, text, start, end } of placed(highlightFile(source))) {
    const isWhole = kind !== "name" && kind !== "plain";
    for (let mention; (mention = mentions[next]) && mention.start < end; next++) {
      const isDeclaration = isDeclaredAt(mention.meaning, source.file, mention.start);
      if (!isWhole)
        colours.push({
          start: mention.start,
          end: mention.end,
          kind: mention.meaning.kind,
          isDeclaration,
        });
    }
    if (isWhole)
      colours.push({
        start,
        end,
        kind: kind !== "literal" ? kind : /^\d/.test(text) ? "number" : "string",
      });
  }
  return colours;
}
