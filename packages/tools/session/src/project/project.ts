// A folder of files that are held in memory, read as a specification.

import { InputError } from "@b-machines/kernel";
import {
  baseName,
  developmentOf,
  typecheck,
  type Source,
  type Specification,
} from "@b-machines/language";

/** All that the tools' answers depend on. */
export interface Project {
  readonly files: readonly Source[];
  /** The file of the machine that the tools work on. */
  readonly main: string;
  /** The sizes and constants that are set, as they were typed. */
  readonly settings: readonly (readonly [name: string, text: string])[];
}

function sourcesOf({ files, main }: Project) {
  // A project is one flat folder, whatever path a definition file is named by.
  const named = (path: string) => files.find(({ file }) => file === baseName(path));
  const source = named(main) ?? { file: main, text: "" };
  return [source, { find: (path: string) => Promise.resolve(named(path)) }] as const;
}

export function constantsOf({ machines }: Specification): string[] {
  return machines.flatMap(({ constants }) => constants);
}

/** The names that can be given a value: the constants, and the main machine's parameters. */
export function settableIn(specification: Specification): string[] {
  return [...constantsOf(specification), ...(specification.machines.at(-1)?.parameters ?? [])];
}

export async function specificationOf(project: Project): Promise<Specification> {
  const { specification, diagnostics } = await typecheck(...sourcesOf(project));
  if (!specification) throw new InputError(diagnostics);
  return specification;
}

/** For an implementation: it and the project's other implementations that it needs. The project must not be trimmed. */
export async function developmentIn({ files }: Project, specification: Specification) {
  if (specification.machines.at(-1)?.kind !== "IMPLEMENTATION") return undefined;
  return developmentOf(
    specification,
    files.filter(({ file }) => file.endsWith(".imp")),
  );
}

/** Without the files that its machine does not need. */
export function trimmed(project: Project, { files }: Specification): Project {
  return { ...project, files: project.files.filter(({ file }) => files.includes(file)) };
}
