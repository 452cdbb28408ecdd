// Generates a development's classes and imports the main one. The files stay in a folder, where the compiler can read them.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { formatDiagnostic } from "@b-machines/kernel";
import { developmentOf, typecheck } from "@b-machines/language";
import { generateClasses } from "../src/index.ts";

const TSC = join(import.meta.dirname, "../../../../node_modules/@typescript/native/bin/tsc");
const FIXTURES = join(import.meta.dirname, "fixtures/developments");

export const DEVELOPMENTS = Object.fromEntries(
  readdirSync(FIXTURES).map((file) => [file, readFileSync(join(FIXTURES, file), "utf8")]),
);

/** The files of a development, from the text of each. */
export const filesOf = (...texts) =>
  Object.fromEntries(
    texts.map((text) => {
      const [, kind, name] = /(MACHINE|REFINEMENT|IMPLEMENTATION) (\w+)/.exec(text);
      return [`${name}.${{ M: "mch", R: "ref", I: "imp" }[kind[0]]}`, text];
    }),
  );

/** A development that only offers the operations of a machine with no implementation. */
export const offering = (basic) => [
  "MACHINE Main EXTENDS Basic END",
  "IMPLEMENTATION Main_i REFINES Main EXTENDS Basic END",
  `MACHINE Basic ${basic} END`,
];

/** `files` has the text of each, by its name. */
export async function classesOf(main, files, options = {}) {
  const sources = Object.entries(files).map(([file, text]) => ({ file, text }));
  const find = async (name) => sources.find(({ file }) => file === name);
  const { specification, diagnostics } = await typecheck(await find(main), { find });
  if (!specification) throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
  const implementations = sources.filter(({ file }) => file.endsWith(".imp"));
  const development = await developmentOf(specification, implementations);
  const classes = await generateClasses(specification, development, {
    isProved: false,
    ...options,
  });
  return { ...classes, specification, code: classes.modules.at(-1).text };
}

export class ClassWorkshop {
  #folder;
  #count = 0;

  constructor(name) {
    this.#folder = join(import.meta.dirname, "../.cache", name);
    rmSync(this.#folder, { recursive: true, force: true });
    mkdirSync(this.#folder, { recursive: true });
    // The last two refuse whatever Node could not run just by stripping its types.
    const compilerOptions = {
      strict: true,
      noEmit: true,
      types: [],
      target: "es2022",
      module: "nodenext",
      allowImportingTsExtensions: true,
      erasableSyntaxOnly: true,
      verbatimModuleSyntax: true,
    };
    writeFileSync(join(this.#folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  }

  async build(main, files = DEVELOPMENTS, options = {}) {
    const classes = await classesOf(main, files, options);
    const folder = join(this.#folder, String(this.#count++));
    mkdirSync(folder);
    for (const { file, text } of classes.modules) writeFileSync(join(folder, file), text);
    const load = async (name) =>
      (await import(pathToFileURL(join(folder, `${name}.ts`)).href))[name];
    const Class = await load(classes.modules.at(-1).file.replace(/\.ts$/, ""));
    return { ...classes, Class, load };
  }

  /** What the strict compiler says of all that was built. */
  compile() {
    const { status, stdout } = spawnSync(process.execPath, [TSC, "-p", this.#folder], {
      encoding: "utf8",
    });
    return status === 0 ? "" : stdout || `exit ${status}`;
  }
}
