import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { expect, test } from "vitest";
import { CHECKOUT, PAGES, textIn } from "../support/manual.ts";

/** Each link and picture that stays in the project, with the file that it leads to. */
const links = PAGES.flatMap(({ path, nodes }) =>
  nodes
    .filter(({ url }) => url !== undefined && !/^\w+:/.test(url))
    .map(({ type, url, alt }) => {
      const [file, anchor] = url.split("#");
      const target = file ? posix.join(dirname(path), file) : path;
      return { name: `${path}: ${url}`, type, alt, target, anchor };
    }),
);

/** As GitHub makes them. */
function anchorsOf(target) {
  const { nodes = [] } = PAGES.find(({ path }) => path === target) ?? {};
  return nodes
    .filter(({ type }) => type === "heading")
    .map((heading) => textIn(heading).toLowerCase())
    .map((title) => title.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
}

const named = (items) => items.map(({ name }) => name);

test("every link leads to a file, and to a heading there if it names one", () => {
  expect(links.length).toBeGreaterThan(PAGES.length);
  const isBroken = ({ target, anchor }) =>
    !existsSync(join(CHECKOUT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  expect(named(links.filter(isBroken))).toEqual([]);
});

test("every picture is shown, with words for those who cannot see it", () => {
  const pictures = links.filter(({ type }) => type === "image");
  expect(named(pictures.filter(({ alt }) => !alt))).toEqual([]);
  const shown = pictures.map(({ target }) => posix.basename(target));
  const all = readdirSync(join(CHECKOUT, "docs/images"));
  expect(all.filter((name) => !shown.includes(name))).toEqual([]);
});

test("the README leads to every page", () => {
  const reached = links.filter(({ name }) => name.startsWith("README")).map(({ target }) => target);
  const pages = PAGES.slice(1).map(({ path }) => path);
  expect(pages.filter((path) => !reached.includes(path))).toEqual([]);
});

test("every source file and npm script that a page names exists", () => {
  const sources = ["src", "tests"].flatMap((top) =>
    readdirSync(join(CHECKOUT, top), { recursive: true }).map((path) =>
      posix.join("/", top, path.replaceAll("\\", "/")),
    ),
  );
  const { scripts } = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));
  const absent = PAGES.flatMap(({ path, nodes }) =>
    nodes
      .filter(({ type }) => type === "inlineCode" || type === "code")
      .filter(({ value }) => {
        const isSource = /^(src|tests)\/[\w./-]+$|^[\w./-]+\.tsx?$/.test(value);
        if (isSource)
          return !sources.some((source) => source.endsWith(`/${value.replace(/\/$/, "")}`));
        return [...value.matchAll(/\bnpm run ([\w:]+)/g)].some(([, script]) => !scripts[script]);
      })
      .map(({ value }) => `${path}: ${value}`),
  );
  expect(absent).toEqual([]);
});
