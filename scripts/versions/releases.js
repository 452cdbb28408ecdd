// A package's last release: its latest tag or, since a clone may have no tags or no history at all, its committed record.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { git, packagesIn, snapshotOf, treeAt, workingTree } from "./snapshots.js";

const RECORD = "released.json";
/** The version that a new package has until its first changeset is applied. */
export const UNRELEASED = "0.0.0";

const byVersion = (a, b) => a.localeCompare(b, "en", { numeric: true });

/** Its snapshot, with the `source` of that. There is none for a new package. */
export function lastReleaseOf(root, { name, folder }) {
  const record = recordOf(root, folder);
  const tagged = taggedVersionsOf(root, name).sort(byVersion).at(-1);
  if (tagged === undefined || (record && byVersion(tagged, record.version) < 0))
    return record && { ...record, source: RECORD };
  const tag = `${name}@${tagged}`;
  return { ...snapshotOf(treeAt(root, `refs/tags/${tag}`), name), source: `the tag ${tag}` };
}

export function recordOf(root, folder) {
  const file = join(root, folder, RECORD);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

function taggedVersionsOf(root, name) {
  let tags;
  try {
    tags = git(root, "tag", "--list", `${name}@*`);
  } catch {
    // There is no repository here, or no git.
    return [];
  }
  return tags
    .split("\n")
    .map((tag) => tag.slice(name.length + 1))
    .filter((version) => /^\d+\.\d+\.\d+$/.test(version));
}

/** Records each package whose version has moved. The record of a version is never written twice. */
export function recordReleases(root, tree = workingTree(root)) {
  for (const { name, folder, version } of packagesIn(tree)) {
    if (version === UNRELEASED || version === recordOf(root, folder)?.version) continue;
    writeFileSync(
      join(root, folder, RECORD),
      `${JSON.stringify(snapshotOf(tree, name), null, 2)}\n`,
    );
    console.log(`Recorded ${name} ${version} in ${folder}/${RECORD}`);
  }
}
