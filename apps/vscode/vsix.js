// The .vsix format: a zip of the extension's folder, and two files that describe it. Microsoft's packager, vsce, would
// add some 200 packages to every installation of the workspace, and some of those need a newer Node.

import { extname } from "node:path";
import { zipSync } from "fflate";
import xml from "xmlbuilder";

const MEDIA_TYPES = {
  ".json": "application/json",
  ".js": "application/javascript",
  ".md": "text/markdown",
  ".txt": "text/plain",
  ".vsixmanifest": "text/xml",
  ".wasm": "application/wasm",
};

const ASSETS = {
  "Microsoft.VisualStudio.Code.Manifest": "package.json",
  "Microsoft.VisualStudio.Services.Content.Details": "README.md",
  "Microsoft.VisualStudio.Services.Content.License": "LICENSE.txt",
};

const documentOf = (root) => xml.create(root, { encoding: "utf-8" }).end({ pretty: true });

/** `files` has the content of each file, by its path in the extension. */
export function vsixOf(manifest, files) {
  const own = { ...files, "package.json": JSON.stringify(manifest, undefined, 2) };
  const entries = [
    ["extension.vsixmanifest", descriptionOf(manifest)],
    ...Object.entries(own).map(([path, content]) => [`extension/${path}`, content]),
  ];
  entries.push(["[Content_Types].xml", mediaTypesOf(entries.map(([path]) => path))]);
  return zipSync(
    Object.fromEntries(entries.map(([path, content]) => [path, Buffer.from(content)])),
  );
}

function descriptionOf({ name, version, publisher, displayName, description, engines }) {
  return documentOf({
    PackageManifest: {
      "@Version": "2.0.0",
      "@xmlns": "http://schemas.microsoft.com/developer/vsx-schema/2011",
      Metadata: {
        Identity: {
          "@Language": "en-US",
          "@Id": name,
          "@Version": version,
          "@Publisher": publisher,
        },
        DisplayName: displayName,
        Description: description,
        Properties: {
          Property: { "@Id": "Microsoft.VisualStudio.Code.Engine", "@Value": engines.vscode },
        },
      },
      Installation: { InstallationTarget: { "@Id": "Microsoft.VisualStudio.Code" } },
      Dependencies: {},
      Assets: {
        Asset: Object.entries(ASSETS).map(([type, path]) => ({
          "@Type": type,
          "@Path": `extension/${path}`,
          "@Addressable": "true",
        })),
      },
    },
  });
}

function mediaTypesOf(paths) {
  return documentOf({
    Types: {
      "@xmlns": "http://schemas.openxmlformats.org/package/2006/content-types",
      Default: [...new Set(paths.map(extname))].filter(Boolean).map((ending) => ({
        "@Extension": ending,
        "@ContentType": MEDIA_TYPES[ending] ?? "application/octet-stream",
      })),
    },
  });
}
