import { evaluateColumn } from "../../../../src/core/formula/evaluate/evaluate.ts";
import { indexOf } from "../../../../src/core/formula/values/keys.ts";
import { findNamed } from "../../../../src/core/table/names.ts";
import { ErrorValue } from "../../../../src/core/table/value.ts";
import { valuesOf, vectorOf } from "../../../../src/core/table/vector.ts";

/**
 * A catalog of tables given as `{ column: values }`. A column is `{ ref, values }` for a reference
 * and a string for a formula. A column named `id` is the key.
 */
export function catalogOf(tables, formulas = {}) {
  const shapes = Object.entries(tables).map(([name, columns]) => {
    const first = Object.values(columns)[0];
    return {
      name,
      kind: "table",
      rowCount: (first.values instanceof Function ? first : first.values).length,
      key: Object.hasOwn(columns, "id") ? ["id"] : [],
      columns: Object.entries(columns).map(([column, given]) =>
        typeof given === "string"
          ? { name: column, origin: "formula", formula: given }
          : {
              name: column,
              origin: "file",
              ref: given.ref,
              vector: vectorOf(given.ref ? given.values : given),
            },
      ),
    };
  });
  const named = Object.entries(formulas).map(([signature, source]) => {
    const [name, ...parameters] = signature.split(/[(), ]+/).filter(Boolean);
    return { name, parameters, source };
  });
  const columnOf = (table, column) => findNamed(findNamed(shapes, table).columns, column);
  const catalog = {
    shape: (name) => findNamed(shapes, name),
    values(table, name) {
      const column = columnOf(table, name);
      return (column.vector ??= evaluateColumn(column.formula, table, catalog));
    },
    link(table, name) {
      const { ref, vector } = columnOf(table, name);
      if (!ref) return undefined;
      const index = indexOf(catalog.values(ref, "id"));
      return { table: ref, rows: Int32Array.from(valuesOf(vector), (key) => index.rowOf(key)) };
    },
    formula: (name) => findNamed(named, name),
    tableNames: () => shapes.map((shape) => shape.name),
    formulaNames: () => named.map((formula) => formula.name),
  };
  return catalog;
}

/** A vector's values, with each error as its code. */
export function shown(vector) {
  return valuesOf(vector).map((value) => (value instanceof ErrorValue ? value.code : value));
}

export const GAME = {
  one: { id: [1] },
  abilities: { id: ["smite", "volley"], cost: [3, 5] },
  classes: {
    id: ["knight", "archer", "monk"],
    attack: [10, 14, 6],
    "Max HP": [50, 30, 40],
    ability: { ref: "abilities", values: ["smite", "volley", ""] },
  },
  enemies: {
    id: ["ghoul", "wolf", "wraith", "ogre"],
    kind: ["undead", "beast", "undead", "giant"],
    hp: [20, 10, 30, 80],
    attack: [4, 6, 9, 12],
    armor: [2, null, 0, 8],
  },
  levels: { id: [1, 5, 10], xp: [0, 400, 2400] },
  duels: {
    hero: { ref: "classes", values: ["knight", "knight", "archer", "archer"] },
    enemy: { ref: "enemies", values: ["ghoul", "ogre", "ghoul", "ogre"] },
    hit: "damage(hero.attack, enemy.armor)",
    hits: "ROUNDUP(enemy.hp / hit, 0)",
  },
};

export const FORMULAS = {
  "damage(attack, armor)": "MAX(1, attack - armor)",
  "might(unit)": "unit.attack * 2",
  critBonus: "1.5",
};
