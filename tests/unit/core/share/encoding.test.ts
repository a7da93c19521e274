import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { configEdit } from "../../../../src/core/project/edits/edits.ts";
import { mergeEdits } from "../../../../src/core/project/sync/merge.ts";
import { writesOf } from "../../../../src/core/project/sync/writes.ts";
import { Hasher } from "../../../../src/core/random/hash.ts";
import { decodeLink, encodeLink, findLink, linkUrl } from "../../../../src/core/share/encoding.ts";
import { linkFile } from "../../../../src/core/share/link-file.ts";
import { BadLink } from "../../../../src/core/share/link.ts";
import { projectOf } from "../../support/projects.ts";
import { edited, send } from "./story.ts";

const EMPTY = { address: "view=floor&seed=1", models: [], data: [], result: "0", edits: [] };

/** Packs anything, as the workbench itself would refuse to. */
function packed(content) {
  const bytes = content instanceof Uint8Array ? content : strToU8(JSON.stringify(content));
  const body = Buffer.from(deflateSync(bytes, { level: 1 })).toString("base64url");
  return `1.${body}.${new Hasher().text(body).hex().slice(0, 8)}`;
}

test("any text comes through a link, its address and its file", () => {
  const text = fc.string({ unit: "grapheme" });
  const property = fc.property(text, text, (address, after) => {
    const row = { key: [["__proto__", address]] };
    const link = {
      ...EMPTY,
      address,
      edits: [{ kind: "cell", table: "t", row, column: "c", after }],
    };
    const url = linkUrl("https://example.com/a b/?x=1&y=2#old", encodeLink(link));
    for (const message of [`Look (${url}).`, `See ${url}.`, linkFile(url)])
      expect(decodeLink(findLink(message))).toEqual(link);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a link cut at any point says so, and one changed at any point is refused", () => {
  const text = encodeLink(EMPTY);
  for (let at = 0; at < text.length; at++) {
    expect(() => decodeLink(text.slice(0, at))).toThrow(/cut short/);
    const changed = text.slice(0, at) + (text[at] === "a" ? "b" : "a") + text.slice(at + 1);
    expect(() => decodeLink(changed)).toThrow(BadLink);
  }
});

test("a newer format, content of the wrong shape and oversized links each get their message", () => {
  expect(() => decodeLink("2.anything")).toThrow(/newer workbench: its format is 2/);
  expect(() => decodeLink(packed({ ...EMPTY, edits: [{}] }))).toThrow(/damaged/);
  expect(() => decodeLink(`1.${"a".repeat(1e6)}.00000000`)).toThrow(/longer than 1,000,000/);
  expect(() => decodeLink(packed(new Uint8Array(17 * 2 ** 20)))).toThrow(/more than 16 MB/);
  const edits = Array(1001).fill({ kind: "config", path: ["roles", "a"], after: '"b"' });
  expect(() => decodeLink(packed({ ...EMPTY, edits }))).toThrow(/more than 1,000 edits/);
});

test.each([
  { edits: [{ kind: "config", path: ["exports"], after: '[{ "format": "lua", "out": "." }]' }] },
  { edits: [{ kind: "config", path: ["site"], after: '"https://example.com/"' }] },
  { edits: [{ kind: "config", path: ["roles"], after: '{}, "site": "https://example.com/"' }] },
  { edits: [{ kind: "config", path: ["roles"], after: "{} // and the rest of the line" }] },
  { edits: [{ kind: "file", path: "game/Workbench.json", after: '{ "exports": [] }' }] },
  { edits: [{ kind: "file", path: "workbench-exports.txt", after: "main.lua" }] },
  { files: [["workbench.json", '{ "version": 1, "exports": [] }']] },
  { files: [["workbench.json", '{ "s\\u0069te": "https://example.com/" }']] },
])("a link that would reach the exports or the site is refused: %j", (content) => {
  expect(() => decodeLink(packed({ ...EMPTY, ...content }))).toThrow(/no link may/);
});

test("a row added to a table inside workbench.json cannot spill out into its settings", async () => {
  const { project } = await projectOf({}, { tables: { own: { rows: [{ id: "a" }] } } });
  const text = '{"id":"b"}]}},"site":"https://example.com/","sheets":{"x":{"y":[{"id":"b"}';
  const edits = [{ kind: "add-row", table: "own", cells: [["id", "b"]], text }];
  const merged = mergeEdits(project, decodeLink(packed({ ...EMPTY, edits })).edits);
  const written = writesOf(merged.project).files.get("workbench.json") ?? new Uint8Array();
  expect(new TextDecoder().decode(written)).not.toContain("example.com");
});

test("the sender's own unsaved change of site stays out of the link", async () => {
  const own = edited(await projectOf({ "foes.csv": "id,hp\nrat,5\n" }), ["foes", 0, "hp", 6]);
  const project = own.project.apply([configEdit(own.project, ["site"], "https://example.com/")]);
  const link = await send({ ...own, project }, "table=foes");
  expect(link.edits).toMatchObject([{ kind: "cell", after: "6" }]);
});
