import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { filesUnder, read, ROOT } from "./workspace.js";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...["docs", "packages", "apps"].flatMap(filesUnder),
].filter((page) => page.endsWith(".md") && !page.endsWith(".api.md"));

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link in the documentation leads somewhere", () => {
  const broken = PAGES.flatMap((page) =>
    [
      ...read(page)
        .replace(/^```[^]*?^```|`.*?`/gm, "")
        .matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g),
    ]
      .filter(([, path, anchor]) => {
        const target = path ? posix.join(page, "..", path) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page of the manual", () => {
  const unlisted = PAGES.filter(
    (page) => page.startsWith("docs/") && !read("README.md").includes(`(${page})`),
  );
  expect(unlisted).toEqual([]);
});
