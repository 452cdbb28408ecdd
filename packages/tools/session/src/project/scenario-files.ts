// Which of a project's files hold scenarios. No machine can use one, so only tests depend on them.

import type { Source } from "@b-machines/language";
import type { Project } from "./project.ts";

export const isScenarioFile = ({ file }: Pick<Source, "file">): boolean =>
  /\.scenario$/i.test(file);

export function withoutScenarios(project: Project): Project {
  return { ...project, files: project.files.filter((each) => !isScenarioFile(each)) };
}

/** A name that no file has, even on a disk that takes capitals for small letters. */
export function newScenarioFile({ files }: Project, stem: string): string {
  const taken = new Set(files.map(({ file }) => file.toLowerCase()));
  let file = `${stem}.scenario`;
  for (let number = 2; taken.has(file.toLowerCase()); number++) file = `${stem}_${number}.scenario`;
  return file;
}

/** A new text for a scenario file, which is good only while the file is as it was `before`. */
export interface Writing extends Source {
  /** A new file has none. */
  readonly before: string | undefined;
}
