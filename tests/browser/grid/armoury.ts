import { expect } from "@playwright/test";
import { columnOf } from "../support/grid.ts";

export const UNITS = `id,name,hp,speed,flies,weapon,weight
imp,Imp,10,1.50,true,axe,1
orc,Orc,25,0.75,false,bow,3
elf,Elf,15,2.00,false,bow,1
ent,Ent,40,0.25,false,axe,1
`;

const CONFIG = {
  version: 1,
  tables: {
    units: {
      key: "id",
      label: "name",
      columns: {
        hp: { type: "integer", min: 1, max: 99 },
        weapon: { ref: "weapons" },
        weight: { weightWithin: ["weapon"] },
      },
    },
  },
  sheets: { fights: { for: { unit: "units" }, columns: { might: "unit.hp * unit.weapon.power" } } },
};

/** A small game for `open`. It starts on `units`. */
export const ARMOURY = {
  files: {
    "units.csv": UNITS,
    "weapons.csv": "id,name,power\naxe,War Axe,4\nbow,Longbow,2\n",
    "workbench.json": JSON.stringify(CONFIG, null, 2),
  },
};

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function enter(page, text, key = "Enter") {
  await page.keyboard.type(text);
  await page.keyboard.press(key);
}

export async function expectColumn(page, column, texts) {
  await expect(await columnOf(page, column)).toHaveText(texts.map(String));
}

export function heading(page, name) {
  return page.getByRole("columnheader", { name, exact: true });
}

/** Right-clicks something in the grid and picks from its menu. */
export async function fromMenu(target, item) {
  const page = target.page();
  await target.click({ button: "right" });
  await page.getByRole("menuitem", { name: item }).click();
  await expect(page.getByRole("menu")).toBeHidden();
}

/** Presses the mouse on one thing, and lets go on another or at an offset from the first. */
export async function drag(from, to, onTheWay) {
  const { mouse } = from.page();
  const middleOf = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = await middleOf(from);
  const end = typeof to === "number" ? [x + to, y] : await middleOf(to);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(...end, { steps: 3 });
  await onTheWay?.();
  await mouse.up();
}

export async function expectSaved(page, folder, path, text) {
  await page.keyboard.press("Control+s");
  await expect.poll(() => folder.exists(path) && folder.text(path)).toBe(text);
}
