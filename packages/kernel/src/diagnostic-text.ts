import type { Diagnostic, Note } from "./diagnostic.ts";

/** `file:line:column: error: message`, then any source line with its carets, and any notes. */
export function formatDiagnostic(diagnostic: Diagnostic): string {
  const { code, severity = "error", snippet, notes = [] } = diagnostic;
  const heading = snippet ? `${severity}[${code}]` : severity;
  return [formatNote(diagnostic, heading), ...notes.map((note) => formatNote(note, "note"))].join(
    "\n",
  );
}

function formatNote({ file, line, column, message, snippet }: Note, heading: string): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  const sentence = `${place && `${place}: `}${heading}: ${message}`;
  if (!snippet) return sentence;
  const number = String(line ?? "").padStart(4);
  return `${sentence}\n${number} | ${snippet[0]}\n${" ".repeat(number.length)} | ${snippet[1]}`;
}
