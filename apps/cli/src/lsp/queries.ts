// The requests that change nothing.

import type { OutlineItem, Source } from "@b-machines/language";
import { languageOf, type Hover } from "@b-machines/session";
import { toMarkdown } from "mdast-util-to-markdown";
import {
  MarkupKind,
  SemanticTokensBuilder,
  SymbolInformation,
  type DocumentSymbol,
  type MarkupContent,
} from "vscode-languageserver/node";
import type { Context } from "./context.ts";
import { itemKindOf, symbolKindOf, tokenOf } from "./kinds.ts";

export function answerQueries(context: Context): void {
  const { connection, workspace, documents } = context;

  connection.onHover(
    context.about(async (source, offset) => {
      const hover = await workspace.hover(source.file, offset);
      if (!hover) return null;
      const takesMarkdown = context.client.textDocument?.hover?.contentFormat?.includes(
        MarkupKind.Markdown,
      );
      return {
        contents: contentOf(hover, source, takesMarkdown),
        range: documents.rangeOf({ source, ...hover }),
      };
    }),
  );

  connection.onCompletion(
    context.about(async (source, offset) => {
      const { start = offset, offers = [] } =
        (await workspace.completions(source.file, offset)) ?? {};
      const range = documents.rangeOf({ source, start, end: offset });
      return offers.map((offer, index) => ({
        label: offer.name,
        kind: itemKindOf(offer),
        detail: offer.detail,
        sortText: String(index).padStart(6, "0"),
        textEdit: { range, newText: offer.text ?? offer.name },
      }));
    }),
  );

  connection.onDefinition(
    context.about(async ({ file }, offset) => {
      const span = await workspace.definition(file, offset);
      return span ? documents.locationOf(span) : [];
    }),
  );

  connection.onImplementation(
    context.about(async ({ file }, offset) => {
      const references = await workspace.references(file, offset);
      const refining = references.filter(
        ({ isDeclaration, meaning }) => isDeclaration && meaning.refines,
      );
      return refining.flatMap((each) => documents.locationOf(each));
    }),
  );

  connection.onReferences(
    context.about(async ({ file }, offset, params) =>
      (await workspace.references(file, offset))
        .filter(({ isDeclaration }) => params.context.includeDeclaration || !isDeclaration)
        .flatMap((each) => documents.locationOf(each)),
    ),
  );

  connection.onDocumentHighlight(
    context.about(async ({ file }, offset) =>
      (await workspace.occurrences(file, offset)).map((each) => ({
        range: documents.rangeOf(each),
      })),
    ),
  );

  connection.onDocumentSymbol(
    context.about(async (source, _, { textDocument }) => {
      const symbolOf = (item: OutlineItem): DocumentSymbol => ({
        name: item.name,
        detail: item.detail.startsWith(`${item.name} `)
          ? item.detail.slice(item.name.length + 1)
          : item.detail === item.name
            ? ""
            : item.detail,
        kind: symbolKindOf(item),
        range: documents.rangeOf({ source, ...item }),
        selectionRange: documents.rangeOf({ source, ...item.at }),
        children: item.children.map(symbolOf),
      });
      const flat = (
        { name, kind, range, children = [] }: DocumentSymbol,
        container?: string,
      ): SymbolInformation[] => [
        SymbolInformation.create(name, kind, range, textDocument.uri, container),
        ...children.flatMap((each) => flat(each, name)),
      ];
      const symbols = (await workspace.outline(source.file)).map(symbolOf);
      const takesTrees =
        context.client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
      return takesTrees ? symbols : symbols.flatMap((each) => flat(each));
    }),
  );

  connection.languages.semanticTokens.on(
    context.about(async (source) => {
      const [builder, document] = [new SemanticTokensBuilder(), documents.indexOf(source)];
      const isB = languageOf(source.file) !== "hoare";
      for (const colour of await workspace.colours(source.file))
        // Not every editor takes a token of several lines.
        for (const { 0: text, index } of source.text
          .slice(colour.start, colour.end)
          .matchAll(/\S[^\r\n]*/g)) {
          const { line, character } = document.positionAt(colour.start + index);
          const token = tokenOf(colour, isB ? text : undefined);
          builder.push(line, character, text.trimEnd().length, ...token);
        }
      return builder.build();
    }),
  );
}

/** A comment is the user's text, and must not become a link or a picture. */
function contentOf(hover: Hover, { file }: Source, takesMarkdown = false): MarkupContent {
  const { code, origin } = hover;
  const words = origin ? [...hover.words, `${origin.lead} ${origin.place}`] : hover.words;
  if (!takesMarkdown) return { kind: MarkupKind.PlainText, value: [code, ...words].join("\n\n") };
  const lang = languageOf(file) === "hoare" ? "b-hoare" : "b";
  const paragraphs = words.map((value) => ({
    type: "paragraph" as const,
    children: [{ type: "text" as const, value }],
  }));
  const value = toMarkdown({
    type: "root",
    children: [{ type: "code", lang, value: code }, ...paragraphs],
  });
  return { kind: MarkupKind.Markdown, value };
}
