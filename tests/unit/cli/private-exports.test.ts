import * as fs from "node:fs";
import { expect, test } from "vitest";
import { workplace } from "../support/workplace.ts";

const GAME = {
  "game/enemies.csv": "id,hp\nrat,5\n",
  "game/steam_keys.csv": "key,owner\nAAAA-BBBB,press\n",
  "game/.gitignore": "*_keys.csv\n",
};

test("a listed export does not copy what git ignores into the game", () => {
  const exports = [{ format: "lua", out: "rules" }];
  const { at, balance } = workplace({ ...GAME, "game/workbench.json": { exports } });
  expect(balance("export", "game").stderr).toContain("steam_keys.csv: git ignores it");
  expect(fs.readdirSync(at("game/rules"))).toEqual(["enemies.lua"]);
  expect(balance("check", "game").status).toBe(0);
});

test.each(["csv", "csharp"])("what git ignores is exported as %s only by name", (format) => {
  const { at, balance } = workplace(GAME);
  balance("export", "game", "--format", format, "--out", "all");
  expect(fs.readdirSync(at("all")).join()).toMatch(/^enemies\.\w+$/i);
  balance("export", "game", "--format", format, "--out", "named", "--table", "steam_keys");
  expect(fs.readdirSync(at("named")).join()).toMatch(/^steam_?keys\.\w+$/i);
});
