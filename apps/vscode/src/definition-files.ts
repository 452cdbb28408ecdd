// Other languages use `.def` too, so the extension takes only a file that begins as B's do.

import { languages, type TextDocument } from "vscode";

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** A change of language opens a document again, and the user's own choice must then stand. */
const seen = new WeakSet<TextDocument>();

/** The manifest's `firstLine` finds those with no comment before the keyword. */
export function claimDefinitionFile(document: TextDocument): void {
  if (seen.has(document)) return;
  seen.add(document);
  if (document.languageId !== "plaintext" || !/\.def$/i.test(document.fileName)) return;
  if (/^\s*DEFINITIONS\b/.test(document.getText().replace(COMMENT, " ")))
    void languages.setTextDocumentLanguage(document, "b");
}
