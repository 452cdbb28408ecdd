const SOURCE = "@b-machines/source";

const mapEntries = (object, change) => Object.fromEntries(Object.entries(object).flatMap(change));

// The CLI bundles the workspace's packages. They are its dependencies only so that Changesets
// releases it whenever one of them changes.
const withoutBundled = (dependencies) =>
  mapEntries(dependencies, (entry) => (entry[0].startsWith("@b-machines/") ? [] : [entry]));

// Only the workspace reads source, so what has no built form is no part of a library's API.
const withoutSource = (exports) =>
  mapEntries(exports, ([path, target]) => {
    if (typeof target === "string") return [[path, target]];
    const built = mapEntries(target, (entry) => (entry[0] === SOURCE ? [] : [entry]));
    return built.default ? [[path, built]] : [];
  });

function beforePacking(manifest) {
  return manifest.name === "@b-machines/cli"
    ? { ...manifest, dependencies: withoutBundled(manifest.dependencies) }
    : { ...manifest, exports: withoutSource(manifest.exports) };
}

export const hooks = { beforePacking };
