// `npm run versions`: fails if the changesets promise a machine package less than its behaviour needs.
// With `--record`, it only records the packages whose versions have moved.

import { parseArgs } from "node:util";
import releasePlans from "@changesets/get-release-plan";
import { findingsBetween, largestOf } from "./needs.js";
import { lastReleaseOf, recordOf, recordReleases, UNRELEASED } from "./releases.js";
import { packagesIn, snapshotOf, workingTree } from "./snapshots.js";

const root = process.cwd();
const tree = workingTree(root);
const args = process.argv.slice(2).filter((each) => each !== "--");
const { values } = parseArgs({ args, options: { record: { type: "boolean" } } });

function bumpBetween(from, to) {
  const [before, after] = [from, to].map((version) => version.split("."));
  return ["major", "minor", "patch"].find((_, place) => before[place] !== after[place]) ?? "none";
}

/** What to print about a package, and whether it passes. `planned` is the bump that its changesets give it. */
function judge(manifest, planned) {
  const { name, folder, version } = manifest;
  const release = lastReleaseOf(root, manifest);
  // Without its record, a clone that has no tags would compare with the wrong release.
  const isRecorded = (recordOf(root, folder)?.version ?? UNRELEASED) === version;
  const unrecorded = isRecorded
    ? []
    : [`Version ${version} has no record. If it is a release, run: npm run versions -- --record`];
  if (!release) {
    const problems =
      !isRecorded || planned !== "none"
        ? unrecorded
        : ["Add a changeset, to give it a first version."];
    return { heading: `${name} is new`, findings: [], problems };
  }
  const findings = findingsBetween(release, snapshotOf(tree, name, { asModule: release.isModule }));
  const needed = largestOf(findings.map(({ bump }) => bump));
  const promised = largestOf([planned, bumpBetween(release.version, version)]);
  const standing =
    findings.length > 0 ? `needs ${needed}, and is promised ${promised}` : "is unchanged";
  return {
    heading: `${name} ${standing} (since ${release.version}, from ${release.source})`,
    findings,
    problems: [
      ...(largestOf([needed, promised]) === promised
        ? []
        : [`Add a changeset with "${name}": ${needed}`]),
      ...(findings.some(({ isInvalid }) => isInvalid) ? ["It could not be compared."] : []),
      ...unrecorded,
    ],
  };
}

async function check() {
  const { releases } = await (releasePlans.default ?? releasePlans)(root);
  const counts = { ok: 0, undecided: 0, FAILS: 0 };
  for (const manifest of packagesIn(tree).filter((each) => !each.private)) {
    const planned = releases.find(({ name }) => name === manifest.name)?.type ?? "none";
    const { heading, findings, problems } = judge(manifest, planned);
    // No difference can need more than a major version.
    const isOpen = planned !== "major" && findings.some(({ isUndecided }) => isUndecided);
    const status = problems.length > 0 ? "FAILS" : isOpen ? "undecided" : "ok";
    counts[status]++;
    console.log(`${status.padEnd(9)} ${heading}`);
    for (const line of [...findings.flatMap(({ lines }) => lines), ...problems])
      console.log(`            ${line}`);
  }
  console.log(
    `\nMachine packages: ${counts.ok} ok, ${counts.undecided} undecided, ${counts.FAILS} failed.`,
  );
  if (counts.FAILS > 0) process.exitCode = 1;
}

if (values.record) recordReleases(root, tree);
else await check();
