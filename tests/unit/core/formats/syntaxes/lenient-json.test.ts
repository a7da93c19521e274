import { describe, expect, test } from "vitest";
import { open, recordsOf, refusal } from "../opened-file.ts";
import { HJSON_FOES } from "../syntax-fixtures.ts";
import { syntaxLaws } from "../syntax-laws.ts";

const UNITS = `[
\t// Ancient
\t{
\t\t"name": "Scout"
\t\t"cost": 25,
\t\t"speed": 1.50 // roads aside
\t\t"kind": "Foot",
\t}
\t{
\t\t"name": "Rider",
\t\t"cost": 60,
\t\t"speed": 4.00,
\t\t"kind": "Horse"
\t},
\t{ "name": "Ram", "cost": 75, "speed": 0.75, "kind": "Siege" }
]
`;

const TURRET = `# A cheap gun
type: ItemTurret
name: Hail, the second
health: 260
reload: .5
requirements: [copper/40, graphite/17]
ammo: {
  damage: 20 # direct
  effect: { kind: burn, seconds: 3 }
}
details:
  '''
  Fires shells.
    Slowly.
  '''
`;

syntaxLaws({ path: "units.json", fixtures: [UNITS, TURRET] });
syntaxLaws({ path: "foes.hjson", fixtures: [HJSON_FOES, TURRET] });

test.each(["hail.hjson", "hail.json"])("%s needs no quotes, commas or outer braces", (path) => {
  const file = open(path, TURRET);
  expect(recordsOf(file)[0]).toEqual({
    type: "ItemTurret",
    name: "Hail, the second",
    health: 260,
    reload: 0.5,
    "requirements.0": "copper/40",
    "requirements.1": "graphite/17",
    "ammo.damage": 20,
    "ammo.effect.kind": "burn",
    "ammo.effect.seconds": 3,
    details: "Fires shells.\n  Slowly.",
  });
  expect(file.warnings).toBe("");
});

test.each([
  ['[\n{"a": 1}\n{"a": 2}]', /^line 3 lacks the comma .* most games would refuse/],
  ['[\n{"a": NaN}]', /^line 2 has a text with no quotes/],
])("%j is otherwise strict, and opens with a warning", (text, warning) => {
  const { table } = open("a.json", text);
  expect(table.warnings).toEqual([
    { message: expect.stringMatching(warning), severity: "warning" },
  ]);
});

test.each([
  ["a.json", "{\n  hp: 5\n  drops: [a, b\n", 3, /closing \] is missing/],
  ["a.hjson", "hp: 5\nspeed 3\n", 2, /colon is missing/],
  ["a.hjson", "hp: 5\nspeed: 1,5\n", 2, /at "1,5": a comma ends a number/],
  ["a.hjson", "```hjson\nhp: 5\n```\n", 1, /remove the ``` lines/],
  ["a.hjson", "hp: 5\nname: 'open\n", 2, /does not close/],
  ["a.hjson", `a: ${"[".repeat(100_000)}`, 1, /nested more than 200/],
])("a fault names its line: %s %#", (file, text, line, cause) => {
  expect(() => open(file, text)).toThrow(refusal(line, cause));
});

test.each([
  ["hp: 5\nname:\nspeed: 3\n", /^line 2 has no value after its colon/],
  ["", /^the file is empty/],
])("%j is valid HJSON but hardly meant, and opens with a warning", (text, warning) => {
  expect(open("a.hjson", text).table.warnings).toEqual([
    { message: expect.stringMatching(warning), severity: "warning" },
  ]);
});

test("a file that is declared as HJSON is read as that, whatever its extension", () => {
  const file = open("a.txt", '{\n"cry": up // down\n"hp": 5\n}', { format: "hjson" });
  expect(recordsOf(file)).toEqual([{ cry: "up // down", hp: 5 }]);
  expect(file.table.warnings).toEqual([]);
});

describe("an edit is written in the file's style", () => {
  test.each([
    ["growl", "growl"],
    ["so, there", "so, there"],
    ["5, or so", '"5, or so"'],
    ["true", '"true"'],
    ["[red]hot", '"[red]hot"'],
  ])("%s over a bare text is %s", (typed, written) => {
    expect(open("a.hjson", HJSON_FOES).set(0, "cry", typed).text).toBe(
      HJSON_FOES.replace("squeak", written),
    );
  });

  test("a new field and a new row have no commas where the others have none", () => {
    const field = open("a.hjson", TURRET).addColumn(3, "size", "integer").set(0, "size", 2);
    expect(field.text).toBe(TURRET.replace("260\n", "260\nsize: 2\n"));
    expect(open("a.hjson", HJSON_FOES).addRow(1, { id: "elf", hp: 7, cry: "hark" }).text).toBe(
      HJSON_FOES.replace("}\n\norc", "}\nelf: {\n  hp: 7\n  cry: hark\n}\n\norc"),
    );
  });
});
