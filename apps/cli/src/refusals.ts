import { InputError, type Diagnostic } from "@b-machines/kernel";

export function usage(message: string): InputError {
  return new InputError({ code: "usage", message });
}

/** What a refused input is to be told. Any other error is a bug, and is thrown again. */
export function diagnosticsOf(error: unknown): readonly Diagnostic[] {
  if (error instanceof InputError) return error.diagnostics;
  throw error;
}

/** Names the file in whatever is refused while its text is used. */
export function inFile<T>(file: string | undefined, use: () => T): T {
  try {
    return use();
  } catch (error) {
    if (file === undefined) throw error;
    throw new InputError(diagnosticsOf(error).map((diagnostic) => ({ ...diagnostic, file })));
  }
}
