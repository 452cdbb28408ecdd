packages:
  - apps/*
  - packages/*
  - packages/extensions/*
  - packages/games/*
  - packages/machines/*
  - packages/tools/*

# Any script installs first, so a fresh clone needs no separate step.
verifyDepsBeforeRun: install
engineStrict: true
allowBuilds:
  esbuild: false

# Versions that several packages share.
catalog:
  "@exodus/bytes": ^1.16.0
  "@viz-js/viz": ^3.31.0
  fast-check: 4.11.1
  fflate: ^0.8.2
  p-limit: ^7.3.3
  preact: ^11.3.0
  prettier: 3.10.3
  valibot: ^1.6.0
  z3-solver: 5.2.0
