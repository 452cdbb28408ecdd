// The B of a new package, and the TypeScript that it gives. `bm` does the work in a scratch folder.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { root } from "../workspace.js";
import { holderOf, MACHINES, Refusal } from "./request.js";
import { specificationOf } from "./templates.js";

const LIBRARIES = MACHINES.flatMap(({ folder }) => ["--lib", join(root, folder)]);
const read = (file) => readFileSync(file, "utf8");

/** Its own B `texts`, the generated `modules`, the `packages` that they import, why Atelier B refuses it, and what conformance does not reach. */
export function readSpecification(request) {
  const scratch = mkdtempSync(join(tmpdir(), "bm-new-"));
  try {
    return specificationIn(scratch, request);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function specificationIn(scratch, request) {
  const { name, source } = request;
  const main = join(scratch, `${name}.mch`);
  const texts = source
    ? textsOf(source, name, scratch)
    : { [`${name}.mch`]: specificationOf(request) };
  for (const [file, text] of Object.entries(texts)) writeFileSync(join(scratch, file), text);

  // The type checker knows B's reserved words, and which machines can be put together.
  const [problem] = bm("typecheck", main, "--atelier-b").diagnostics;
  if (problem && !source)
    throw new Refusal(`${name} would not be a legal B machine: ${problem.message}`);
  if (!request.hasSpecification) return undefined;

  const { files, diagnostics } = succeeded(bm("generate", main, join(scratch, "src")));
  const open = diagnostics.find(({ code }) => code === "no-default");
  if (open) {
    const constant = open.message.split(" ")[0];
    throw new Refusal(
      `a package must run as it is, so give ${constant} a value with an equation in the B. A program can still choose another`,
    );
  }
  const { problems = [] } = (source && bm("conform", files.at(-1)).difference) || {};
  const modules = files.map((file) => ({ file: basename(file), text: read(file) }));
  const imported = modules.flatMap(({ text }) => [
    ...text.matchAll(/^(?:import .*|\}) from "@b-machines\/(.*)";$/gm),
  ]);
  // Only now, so that the messages above give the lines of the user's own file.
  const paths = Object.keys(texts).map((file) => join(scratch, file));
  succeeded(answerOf("format", ...paths));
  return {
    texts: Object.fromEntries(paths.map((path) => [basename(path), read(path)])),
    modules,
    packages: [...new Set(imported.map(([, slug]) => slug))].sort(),
    atelierB: problem?.message,
    unreached: problems.filter((each) => each.endsWith("never exercised")),
  };
}

/** The file under its new name, and those that it needs and that no package has. */
function textsOf(source, name, scratch) {
  const { files } = succeeded(bm("export", source, join(scratch, "export")));
  const [main, ...others] = files.map((file) => [basename(file), read(file)]);
  const own = others.filter(([file, text]) => {
    const machine = MACHINES.find((each) => `${each.name}.mch` === file);
    if (machine?.hasSpecification && lines(read(join(root, machine.folder, file))) === lines(text))
      return false;
    if (!file.endsWith(".mch"))
      throw new Refusal(
        `a package's B cannot use a definition file. Move the definitions of ${file} into the machine`,
      );
    const holder =
      file.toLowerCase() === `${name}.mch`.toLowerCase()
        ? "the new machine"
        : holderOf(basename(file, ".mch"));
    if (holder)
      throw new Refusal(
        `${basename(source)} needs its own ${file}, but that name is taken, by ${holder}`,
      );
    return true;
  });
  const header =
    /^((?:\s|\/\*[^]*?\*\/|\/\/.*\n|#!.*\n)*?(?:MACHINE|MODEL|SYSTEM)(?:\s|\/\*[^]*?\*\/|\/\/.*\n)+)[^\s(/]+/;
  const renamed = [`${name}.mch`, lines(main[1]).replace(header, (_, before) => before + name)];
  return Object.fromEntries([renamed, ...own.map(([file, text]) => [file, lines(text)])]);
}

const lines = (text) => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

const bm = (...args) => answerOf(...args, ...LIBRARIES);

function answerOf(...args) {
  const command = [join(root, "scripts/bm.js"), ...args, "--json"];
  const { stdout, stderr } = spawnSync(process.execPath, command, {
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
  });
  if (stdout === "")
    throw new Refusal(`bm does not build, so the new machine cannot be checked.\n${stderr}`);
  return JSON.parse(stdout);
}

/** A place in the scratch folder means nothing to the user, so only the file's name is given. */
function succeeded(result) {
  if (result.verdict === "holds") return result;
  const described = result.diagnostics
    .filter(({ severity }) => !severity)
    .map(({ file, line, column, message, snippet = [] }) => {
      const place = [file && basename(file), line, column].filter(Boolean).join(":");
      return [place ? `${place}: ${message}` : message, ...snippet.map((each) => `  ${each}`)].join(
        "\n",
      );
    });
  throw new Refusal(described.join("\n"));
}
