# Once CI has passed on main, this keeps a pull request that turns the changesets into versions.
# With none pending, and the secret NPM_TOKEN set, it publishes the versions that are new.
name: Release

on:
  workflow_run:
    workflows: [CI]
    branches: [main]
    types: [completed]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' && github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # The action looks for Changesets in node_modules, and any script installs that.
      - run: npm run changeset -- --version
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: ${{ secrets.NPM_TOKEN != '' && 'npm run release' || '' }}
          title: Release new versions
          commit: Release new versions
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
