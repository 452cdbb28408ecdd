// The requests that are answered with changes to files. The editor makes them, so that they can be undone.

import { basename } from "node:path";
import { InputError } from "@b-machines/kernel";
import type { TextEdit } from "@b-machines/language";
import { formatSource, type Renaming } from "@b-machines/session";
import {
  CodeActionKind,
  RenameFile,
  ResourceOperationKind,
  type CodeAction,
  type WorkspaceEdit,
} from "vscode-languageserver/node";
import type { Context } from "./context.ts";
import { inProtocol } from "./diagnostics.ts";

export function answerChanges(context: Context): void {
  const { connection, workspace, documents } = context;

  connection.onCodeAction(
    context.changing(async (source, _, { range, context: { only } }) => {
      if (only && !only.includes(CodeActionKind.QuickFix)) return [];
      const document = documents.indexOf(source);
      const offsets = { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
      const fixes = await workspace.fixes(source.file, offsets, [...documents.open.keys()]);
      const diagnostics = await inProtocol(
        fixes.map(({ diagnostic }) => diagnostic),
        context,
      );
      return fixes.map((fix, index): CodeAction => ({
        title: fix.title,
        kind: CodeActionKind.QuickFix,
        diagnostics: diagnostics.slice(index, index + 1),
        isPreferred: fixes.every((each) => each === fix || each.diagnostic !== fix.diagnostic),
        edit: workspaceEditOf(fix, context),
      }));
    }),
  );

  connection.onDocumentFormatting(
    context.about((source) => {
      const { text = source.text, diagnostics } = formatSource(source);
      // A text that does not parse is left as it is too, and the editor already shows why.
      if (diagnostics.some(({ code }) => code === "not-formatted"))
        throw new InputError(diagnostics);
      const range = documents.rangeOf({ source, start: 0, end: source.text.length });
      return Promise.resolve(text === source.text ? [] : [{ range, newText: text }]);
    }),
  );

  connection.onPrepareRename(
    context.about(async (source, offset) =>
      documents.rangeOf({ source, ...(await workspace.renamable(source.file, offset)) }),
    ),
  );

  connection.onRenameRequest(
    context.changing(async ({ file }, offset, { newName }) =>
      workspaceEditOf(await workspace.rename(file, offset, newName), context),
    ),
  );
}

function workspaceEditOf({ edits, move }: Renaming, { documents, client }: Context): WorkspaceEdit {
  const { documentChanges, resourceOperations = [] } = client.workspace?.workspaceEdit ?? {};
  if (move && !resourceOperations.includes(ResourceOperationKind.Rename)) {
    const message = "a machine's file must be renamed with it, and this editor cannot do that";
    throw new InputError({ code: "bad-rename", message });
  }
  const garbled = edits.find(
    ({ source }) => !documents.open.has(source.file) && source.text.includes("\ufffd"),
  );
  if (garbled) {
    const message = `${basename(garbled.source.file)} is not in UTF-8, and could be damaged. Open it in its own encoding first`;
    throw new InputError({ code: "bad-rename", message });
  }
  const uriOf = (file: string) => documents.uriOf(file) ?? file;
  const inProtocol = (edit: TextEdit) => ({ range: documents.rangeOf(edit), newText: edit.text });
  const files = [...new Set(edits.map(({ source }) => source.file))].map((file) => ({
    // With its version, the editor refuses the change if the text has been edited meanwhile.
    textDocument: { uri: uriOf(file), version: documents.open.get(file)?.version ?? null },
    edits: edits.filter(({ source }) => source.file === file).map(inProtocol),
  }));
  // A move can be sent only among `documentChanges`, which Neovim takes without saying so.
  if (!documentChanges && !move)
    return {
      changes: Object.fromEntries(files.map((each) => [each.textDocument.uri, each.edits])),
    };
  return {
    documentChanges: [
      ...files,
      ...(move ? [RenameFile.create(uriOf(move.from), uriOf(move.to))] : []),
    ],
  };
}
