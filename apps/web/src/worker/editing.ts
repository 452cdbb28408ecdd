// What the editor asks. Each question brings the project as it is, and the workspace reads again only what has changed.

import { filesOf, Workspace, type Project } from "@b-machines/session";

export class Editing {
  #files = filesOf({ files: [], main: "" });
  #turn: Promise<unknown> = Promise.resolve();
  readonly #workspace = new Workspace({
    read: (file) => this.#files.read(file),
    find: (name, from) => this.#files.find(name, from),
    machineOf: (name, from) => this.#files.machineOf(name, from),
    all: (from) => this.#files.all(from),
    beside: (file) => this.#files.beside(file),
    isReadOnly: (file) => this.#files.isReadOnly(file),
  });

  /** Questions take turns, so that none sees another's files. */
  about<T>(project: Project, question: (workspace: Workspace) => Promise<T>): Promise<T> {
    const answer = this.#turn.then(() => {
      this.#files = filesOf(project);
      return question(this.#workspace);
    });
    this.#turn = answer.catch(() => undefined);
    return answer;
  }
}
