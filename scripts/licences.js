// The notices that must travel with the packages in a bundle.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const read = (...path) => readFileSync(join(...path), "utf8");
const MIT_TERMS = read(import.meta.dirname, "../LICENSE").replace(/^[^]*?(?=Permission is)/, "");

/** Viz.js names its author, and what it is built from, only in its script. */
const KNOWN = {
  "@viz-js/viz": `Copyright (c) Michael Daines

It contains Expat (https://libexpat.github.io), copyright the Expat maintainers and under the same
terms, and Graphviz in object code, under the Eclipse Public License. The text of that licence and
Graphviz's source are at https://www.graphviz.org.`,
};

/** `files` are the absolute paths of what was bundled. */
export function licencesOf(files) {
  const folders = files.flatMap(
    (file) =>
      /^\0?(.*node_modules\/(?:@[^/]+\/)?[^/]+)/.exec(file.replaceAll("\\", "/"))?.[1] ?? [],
  );
  return [...new Set(folders)].map(noticeOf).sort().join("\n\n");
}

function noticeOf(folder) {
  const { name, license, author } = JSON.parse(read(folder, "package.json"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (file) return `${name}\n\n${read(folder, file)}`;
  const copyright = KNOWN[name] ?? (author?.name && `Copyright (c) ${author.name}`);
  if (license !== "MIT" || !copyright)
    throw new Error(`${name} has no licence to ship with the bundle`);
  return `${name}\n\n${copyright}\n\n${MIT_TERMS}`;
}
