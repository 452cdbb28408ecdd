import type { Project } from "./project.ts";

/** By their contents, since a project is copied on its way to a worker and back. */
export function haveSameFiles({ files }: Project, other: Project): boolean {
  return (
    files.length === other.files.length &&
    files.every(
      ({ file, text }, index) =>
        file === other.files[index]?.file && text === other.files[index].text,
    )
  );
}

export function isSame(project: Project, other: Project | undefined): boolean {
  return project.main === other?.main && haveSameFiles(project, other);
}
