import { unzipSync } from "fflate";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeLink, findLink } from "../../../src/core/share/encoding.ts";
import { carriedBy, receive } from "../core/share/story.ts";
import { filesIn, SAMPLE, sampleProject } from "../support/projects.ts";
import { workplace } from "../support/workplace.ts";

test("`balance init` copies the sample, or nothing if one of its files is in the way", () => {
  const { cwd, balance } = workplace({ "mine/dungeon/enemies.csv": "id\nmine\n" });
  expect(balance("init", "new/game").status).toBe(0);
  expect(filesIn(join(cwd, "new/game"))).toEqual(filesIn(SAMPLE));
  const before = filesIn(join(cwd, "mine"));
  expect(balance("init", "mine")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("enemies.csv: it already exists"),
  });
  expect(filesIn(join(cwd, "mine"))).toEqual(before);
});

test("`balance link` makes a link that is reproduced, with its edit", async () => {
  const { cwd, balance } = workplace();
  const words = [
    "link",
    SAMPLE,
    "--view",
    "playtest",
    "--tier",
    "2",
    "--edit",
    "enemies.hound.attack=40",
  ];
  const { stdout, stderr } = balance(...words, "--site", "https://example.com/b/");
  expect(stdout).toMatch(/^https:\/\/example\.com\/b\/#link=1\.\S+\n$/);
  expect(stderr).toContain("1 unsaved edit");
  const link = decodeLink(findLink(stdout));
  expect(link).toMatchObject({
    address: expect.stringContaining("tier=2"),
    edits: [{ after: "40" }],
  });
  expect((await receive(link, await sampleProject())).status).toBe("exact");

  balance(...words, "--self-contained", "--out", "link.html");
  const whole = decodeLink(findLink(fs.readFileSync(join(cwd, "link.html"), "utf8")));
  expect((await receive(whole, await carriedBy(whole))).status).toBe("exact");
});

test.each([
  [["--tier", "99"], /tier must be one of/],
  [["--edit", "enemies.nobody.hp=1"], /is named nobody/],
  [["--edit", "enemies.hound.atack=1"], /no such column.*attack/],
  [["--edit", "duels.1.hitsToKill=3"], /is computed/],
  [["--site", "javascript:alert(1)"], /http/],
])("`balance link %s` is refused", (words, message) => {
  const refusal = { status: 2, stdout: "", stderr: expect.stringMatching(message) };
  expect(workplace().balance("link", SAMPLE, ...words)).toMatchObject(refusal);
});

test("`balance publish` takes only tables, and replaces only what it wrote", () => {
  const { cwd, balance } = workplace({
    "game/foes.csv": "id,hp\nrat,5\n",
    "game/package.json": '{ "name": "private" }',
    "game/workbench.json": '{ "tables": { "foes": {} } }',
    "site/CNAME": "example.com",
    "blog/index.html": "mine",
  });
  const zips = () => fs.readdirSync(join(cwd, "site")).filter((name) => name.endsWith(".zip"));
  expect(balance("publish", "game").status).toBe(0);
  fs.writeFileSync(join(cwd, "game/foes.csv"), "id,hp\nrat,6\n");
  expect(balance("publish", "game", "--out", "site").status).toBe(0);
  const site = filesIn(join(cwd, "site"));
  expect(zips()).toHaveLength(1);
  expect(site).toHaveProperty("CNAME");
  expect(new TextDecoder().decode(site["index.html"])).toContain(zips()[0]);
  expect(unzipSync(site[zips()[0]])).toEqual({
    "tables/workbench.json": new TextEncoder().encode('{ "tables": { "foes": {} } }'),
    "tables/foes.csv": new TextEncoder().encode("id,hp\nrat,6\n"),
  });

  expect(balance("publish", "game", "--out", "blog").status).toBe(2);
  expect(fs.readdirSync(join(cwd, "blog"))).toEqual(["index.html"]);
});

test.each([
  [["--view", "city", "--tier", "3"], "tier 3: this link shows a city, which has no such setting."],
  [["--view", "curves", "--address", "charts=Nope"], "charts Nope: there is none of that name."],
  [["--address", "view=flor"], "view flor: there is none of that name."],
  [["--edit", "enemies.hound.attack=lots"], '"lots" is not a whole number.'],
])("link refuses %j, which the page would pass over", (words, message) => {
  expect(workplace().balance("link", SAMPLE, ...words)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
