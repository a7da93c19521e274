import { saveProject } from "../../../../../src/core/project/sync/save.ts";
import { projectOf, textOf } from "../../../support/projects.ts";

const FILES = {
  "units.csv":
    "id,name,hp,speed,weapon\nimp,Imp,10,1.50,axe\norc,Orc,25,0.75,bow\nelf,Elf,15,2.00,bow\n",
  "weapons.json": '[\n  { "id": "axe", "power": 4 },\n  { "id": "bow", "power": 2 }\n]\n',
};

const CONFIG = {
  tables: {
    units: {
      file: "units.csv",
      key: "id",
      label: "name",
      columns: {
        hp: { min: 1, max: 30 },
        weapon: { ref: "weapons" },
        might: { formula: "hp * weapon.power" },
      },
    },
  },
  formulas: { "bulk(unit)": "unit.hp * 2" },
  sheets: {
    fights: {
      for: { foe: "units" },
      columns: { size: "bulk(foe)", ranged: 'IF(foe.weapon = "bow", SUM(units.hp), 0)' },
    },
  },
  targets: [{ name: "Sturdy", of: "units", by: ["weapon"], value: "MIN(hp)", min: 5 }],
  exports: [{ format: "lua", out: "lua", tables: ["weapons"] }],
  charts: [{ title: "Health", of: "units", x: "hp", y: "AVERAGE(hp)" }],
};

/** Two files that refer to each other, and a `workbench.json` that mentions them in every way. */
export function smallGame() {
  return projectOf(FILES, CONFIG);
}

export function cell(row, column, table = "units") {
  return { table, row, column };
}

/** A file's text once the edits are saved. */
export async function savedText({ project, folder }, edits, path) {
  const { problems } = await saveProject(project.apply(edits), folder);
  if (problems.length > 0) throw new Error(problems[0].message);
  return textOf(folder, path);
}
