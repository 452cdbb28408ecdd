packages:
  - apps/*
  - packages/*
  - packages/games/*
  - packages/machines/*

# Any script installs first, so a fresh clone needs no separate step.
verifyDepsBeforeRun: install
engineStrict: true
allowBuilds:
  esbuild: false

# Versions that several packages share. The CLI needs what the packages that it bundles need.
catalog:
  "@exodus/bytes": ^1.16.0
  "@viz-js/viz": ^3.31.0
  atomically: ^2.1.1
  fast-check: 4.11.1
  fastest-levenshtein: ^1.0.16
  jsonc-parser: ^3.3.1
  pure-rand: ^8.4.2
  valibot: ^1.6.0
