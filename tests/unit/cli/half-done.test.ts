import { expect, test } from "vitest";
import { openDirectory } from "../../../src/cli/library.ts";
import { workplace } from "../support/workplace.ts";

const GAME = {
  "foes.csv": "id,level,hp\nrat,1,10\norc,2,20\n",
  "loot.csv": "id,foe\ntail,rat\n",
  "workbench.json": {
    tables: {
      foes: { file: "foes.csv", columns: { hp: { driven: "level * 10" } } },
      loot: { file: "loot.csv", columns: { foe: { ref: "foes" } } },
    },
  },
};

test.each([
  ["id", "mouse", /^warning: loot\.csv, row 1 \(tail\), column foe: .*rat/],
  ["level", "3", /^warning: foes\.csv, row 1 \(rat\), column hp: .*30/],
])("set names the cells that did not follow a new %s", (column, value, warning) => {
  const { balance } = workplace(GAME);
  const { stderr } = balance("set", "foes.csv", "--row", "1", "--column", column, "--value", value);
  expect(stderr).toMatch(warning);
});

test("the library refuses a folder whose save stopped between two files", async () => {
  const { at } = workplace({ ...GAME, ".balance-save": "" });
  await expect(openDirectory(at("."))).rejects.toThrow("a save is unfinished");
});
