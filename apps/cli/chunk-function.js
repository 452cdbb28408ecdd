// esbuild splits a bundle only into ES modules, and Node cannot give those bytecode. So each chunk is rewritten
// as one function, for src/loading/loader.ts to call. Its imports become constants, which is right because
// chunks never import each other in a circle, and none changes what it exports. test/loading.test.js checks both.

const IMPORT = /^import (?:(\{[^}]*\}|\* as \w+|\w+) from )?"([^"]+)";$/gm;
const LAZY_IMPORT = /\bimport\("([^"]+)"\)/g;
const EXPORT = /^export \{([^}]*)\};$/m;

/** `imports` is esbuild's list of them. Text that only looks like an import, as in the generator, is left alone. */
export function asFunction(code, imports) {
  const paths = imports.map(({ path, external }) => (external ? path : path.replace(/.*\//, "./")));
  const exported = EXPORT.exec(code)?.[1].replace(/([\w$]+) as ([\w$]+)/g, "$2: $1") ?? "";
  const body = code
    .replace(EXPORT, "")
    .replace(IMPORT, (all, names, path) => {
      if (!paths.includes(path)) return all;
      const pattern = names?.replace("* as ", "").replaceAll(" as ", ": ");
      return `${pattern ? `const ${pattern} = ` : ""}require("${path}");`;
    })
    .replace(LAZY_IMPORT, (all, path) => (paths.includes(path) ? `importLazily("${path}")` : all));
  return `(function (require, importLazily, importMetaUrl) { "use strict";\n${body}return {${exported}};\n})\n`;
}
