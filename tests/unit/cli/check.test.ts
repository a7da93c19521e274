import { rmSync } from "node:fs";
import { parse } from "jsonc-parser";
import { expect, onTestFinished, test } from "vitest";
import { ServedFolder } from "../../browser/support/served-folder.ts";
import { balance, balanceIn } from "../support/command.ts";
import { SAMPLE } from "../support/projects.ts";

const check = (...parameters) => balance("check", ...parameters);

function folderWith(config, { foes = "id,hp\nimp,10\nogre,40\n", sample = false } = {}) {
  const files = config && {
    "foes.csv": foes,
    "workbench.json": JSON.stringify({ version: 1, ...config }),
  };
  const folder = new ServedFolder({ files: files ?? {}, sample });
  onTestFinished(() => folder.remove());
  return folder;
}

const HP = { name: "Health", of: "foes", by: ["id"], value: "hp" };

test("the sample passes, with every chart drawn and every target judged", () => {
  const { status, stdout, stderr } = check(SAMPLE);
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^Passed\. Problems: 0\. /m);
  expect(status).toBe(0);
});

test("a group outside its band fails, in words and as JSON", () => {
  const { directory } = folderWith({ targets: [{ ...HP, max: 30 }] });
  const { status, stdout } = check(directory);
  expect(stdout).toContain(
    "FAIL Health: 1 inside, 1 outside\n       ogre: 40, wanted at most 30: outside\n",
  );
  expect(status).toBe(1);
  const json = check(directory, "--json");
  expect(JSON.parse(json.stdout)).toMatchObject({
    passed: false,
    targets: [
      {
        verdict: "outside",
        groups: [{ verdict: "inside" }, { label: "ogre", value: 40, min: null, max: 30 }],
      },
    ],
  });
  expect(json.status).toBe(1);
});

test("one seed gives no interval, so its target can't be judged", () => {
  const folder = folderWith(undefined, { sample: true });
  const config = parse(folder.text("workbench.json"));
  const studies = { once: { run: "floor", seeds: 1 } };
  const targets = [{ name: "Long", of: "once", value: "pathLength", min: 9999 }];
  folder.write("workbench.json", JSON.stringify({ ...config, studies, targets, charts: [] }));
  const { status, stdout } = check(folder.directory);
  expect([status, stdout]).toEqual([1, expect.stringContaining("Targets: 1 can't be judged.")]);
});

test("a bad cell, a broken chart and a broken target each fail, and are named once", () => {
  const { directory } = folderWith(
    {
      tables: { foes: { file: "foes.csv", columns: { hp: { type: "integer" } } } },
      charts: [{ title: "Health", of: "foes", x: "id", y: "hpp" }],
      targets: [
        { ...HP, by: [], max: 99 },
        { ...HP, of: "foe", min: 0 },
      ],
    },
    { foes: "id,hp\nimp,1o\nogre,40\n" },
  );
  const { status, stdout, stderr } = check(directory);
  expect(stderr.trim().split("\n")).toEqual([
    expect.stringMatching(/^foes.csv, row 1 \(imp\), column hp: /),
    expect.stringMatching(/^workbench.json, charts\[0\].y: /),
    expect.stringMatching(/^workbench.json, targets\[1\].of: /),
  ]);
  expect(stdout).toContain("rows with errors: 1, such as foes.csv, row 1 (imp)");
  expect(status).toBe(1);
});

test("a folder that is missing or has no tables is bad input", () => {
  const folder = folderWith(undefined);
  expect([check(folder.directory).status, check(folder.path("nowhere")).status]).toEqual([2, 2]);
});

test("a close call fails when its value is outside the band, and passes when it is inside", () => {
  const folder = folderWith(undefined, { sample: true });
  const config = { ...parse(folder.text("workbench.json")), charts: [] };
  const studies = { few: { run: "floor", seeds: 8 } };
  const checked = (min) => {
    const targets = [{ name: "Long", of: "few", value: "pathLength", min }];
    folder.write("workbench.json", JSON.stringify({ ...config, studies, targets }));
    const { status, stdout } = check(folder.directory, "--json");
    return { status, ...JSON.parse(stdout).targets[0] };
  };
  const [{ value }] = checked(0).groups;
  expect(checked(value + 0.01)).toMatchObject({ status: 1, verdict: "close", passed: false });
  expect(checked(value - 0.01)).toMatchObject({ status: 0, verdict: "close", passed: true });
});

test.each([{}, { "workbench.json": '{ "version": 1 }' }])(
  "a folder whose only text is no table is not passed, beside %j",
  (others) => {
    const notes = "Remember to make the ogre a little slower.\nIt wins too often, they say.\n";
    const folder = new ServedFolder({ files: { "notes.txt": notes, ...others } });
    onTestFinished(() => folder.remove());
    expect(check(folder.directory)).toMatchObject({ status: 2, stdout: "" });
    expect(balance("diff", folder.directory, folder.directory).status).toBe(2);
  },
);

test("a folder above or below the project is refused, as it would pass on no targets", () => {
  const { directory } = new ServedFolder({
    files: {
      "data/rules/foes.csv": "id,hp\nimp,10\n",
      "data/other/loot.csv": "id,cost\ngem,10\n",
      "data/workbench.json": '{ "version": 1, "tables": { "foes": { "file": "rules/foes.csv" } } }',
    },
  });
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const path of [".", "data/rules"]) {
    const { status, stderr } = balanceIn(directory)("check", path);
    expect([status, stderr]).toEqual([2, expect.stringContaining('Name the folder "data"')]);
  }
  expect(balanceIn(directory)("check", "data/other").status).toBe(0);
});
