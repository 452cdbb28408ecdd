// The CLI bundles the workspace's packages. They are its dependencies so that Changesets releases
// it whenever one of them changes, and must be left out of what is published.
function beforePacking(manifest) {
  if (manifest.name !== "@b-machines/cli") return manifest;
  const external = Object.entries(manifest.dependencies).filter(
    ([name]) => !name.startsWith("@b-machines/"),
  );
  return { ...manifest, dependencies: Object.fromEntries(external) };
}

export const hooks = { beforePacking };
