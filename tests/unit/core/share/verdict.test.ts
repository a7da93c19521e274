import { expect, test } from "vitest";
import { configEdit } from "../../../../src/core/project/edits/edits.ts";
import { encodeLink } from "../../../../src/core/share/encoding.ts";
import { filesIn, projectOf, SAMPLE, sampleProject } from "../../support/projects.ts";
import { carriedBy, edited, receive, send } from "./story.ts";

const FLOOR = "table=floorKnobs&view=floor&seed=vault&tier=3&depth=2";
const sample = await sampleProject();
const roomRow = [...Array(sample.project.table("floorKnobs").rowCount).keys()].find((row) =>
  sample.project.revision("floorKnobs").source.rowText(row).startsWith("maxRoomSize"),
);
const sender = edited(sample, ["floorKnobs", roomRow, "hardest", 15], ["enemies", 0, "hp", 77]);

/** The sample, with the text of the file whose path ends so changed. */
function sampleWith(ending, change) {
  const files = Object.entries(filesIn(SAMPLE)).map(([path, bytes]) => [
    path,
    path.endsWith(ending) ? change(new TextDecoder().decode(bytes)) : bytes,
  ]);
  return projectOf(Object.fromEntries(files));
}

const VIEWS = [
  FLOOR,
  "view=floor&seed=1&floor=seeds",
  "view=city&seed=7&areas=3",
  "view=playtest&seed=1&tier=2&level=4",
  "view=playtest&seed=1&playtest=informed",
  "view=curves",
  "view=curves&charts=Pacing&at.tier=2",
  "view=survey&model=city&areas=2",
  "view=survey&model=targets",
];

test.each(VIEWS)("%s is reproduced on the same data, and from its own tables", async (address) => {
  const link = await send(sender, address, true);
  expect(link.result).not.toBeNull();
  expect(await receive(link, sample)).toMatchObject({ status: "exact" });
  expect(await receive(link, await carriedBy(link))).toMatchObject({ status: "exact" });
});

test("a link without its edits is another result", async () => {
  for (const address of [FLOOR, "view=curves", "view=playtest&seed=1"]) {
    const link = await send(sender, address);
    expect((await receive({ ...link, edits: [] }, sample)).status).toBe("different");
  }
});

test.each(VIEWS.slice(0, 6))("%s with twenty edits fits in a chat message", async (address) => {
  const cells = ["classes", "enemies"].flatMap((table) =>
    [0, 1, 2, 3, 4].flatMap((row) => [
      [table, row, "hp", 311 + row * 17],
      [table, row, "attack", 173 + row * 29],
    ]),
  );
  const link = await send(edited(sample, ...cells), address);
  expect(link.edits).toHaveLength(20);
  expect(encodeLink(link).length).toBeLessThan(1900);
});

test("line ends, notes and tables that the view does not read spoil no match", async () => {
  const link = await send(sender, FLOOR);
  const readers = [
    sampleWith(".csv", (text) => `\uFEFF${text.replaceAll(/\r?\n/g, "\r\n")}`),
    sampleWith("workbench.json", (text) => text.replaceAll('"note": "', '"note": "See: ')),
    sampleWith("areaTypes.csv", (text) => text.replace("10", "11")),
  ];
  for (const reader of readers) expect((await receive(link, await reader)).status).toBe("exact");
});

test("a reader with other rules is told which, and that this is another floor", async () => {
  const reader = await sampleWith("floorSizes.csv", (text) =>
    text.replaceAll(/\b(\d\d)\b(?=,|\r?$)/gm, (size) => String(Number(size) + 8)),
  );
  expect(await receive(await send(sender, FLOOR), reader)).toEqual({
    status: "different",
    headline: "Not the sender’s floor.",
    detail: "Your data differs in floorSizes.",
  });
});

test("other data vouches for one floor that came out the same, but not for many", async () => {
  const reader = await sampleWith("tiers.csv", (text) => `${text.trimEnd()}\n${lastTier(text)}\n`);
  const lastOne = await receive(await send(sender, FLOOR), reader);
  expect(lastOne).toMatchObject({ status: "alike", detail: "Your data differs in tiers." });
  const many = await receive(await send(sender, `${FLOOR}&floor=seeds`), reader);
  expect(many.status).toBe("different");

  function lastTier(text) {
    return text.trimEnd().split("\n").at(-1).replace(/^9/, "10");
  }
});

test("a change of seed, input, view or slider ends the match, and one of looks does not", async () => {
  const floor = await send(sender, FLOOR);
  for (const [name, value] of Object.entries({ seed: "vault2", depth: "3", view: "city" })) {
    expect(await receive(floor, sample, { [name]: value })).toMatchObject({
      status: "elsewhere",
      detail: `You have changed the ${name}.`,
    });
  }
  const looks = { table: "enemies", overlays: "none", floor: "steps", areas: "4" };
  expect((await receive(floor, sample, looks)).status).toBe("exact");
  const curves = await send(sender, "view=curves");
  expect((await receive(curves, sample, { "at.tier": "5" })).status).toBe("elsewhere");
  expect((await receive(curves, sample, { charts: "Pacing" })).status).toBe("elsewhere");
  expect((await receive(curves, sample, { seed: "5" })).status).toBe("exact");
});

test("another version of a model is named, and an unexplained result is never a match", async () => {
  const link = await send(sender, FLOOR);
  const [[, version]] = link.models;
  const newer = { ...link, models: [["floor", version + 1]], result: "0" };
  expect(await receive(newer, sample)).toMatchObject({
    status: "different",
    detail: `The sender’s floor model is version ${version + 1}, and yours is version ${version}.`,
  });
  expect((await receive({ ...link, result: "0" }, sample)).status).toBe("different");
});

const GAME = {
  "foes.csv": "id,hp\nrat,5\nbat,9\n",
  "a/scale.csv": "id,factor\nall,2\n",
  "b/scale.csv": "id,factor\nall,3\n",
  "secret.csv": "id,plan\nsequel,unannounced\n",
};
const CONFIG = {
  site: "https://example.com/",
  tables: { bonus: { rows: [{ amount: 1.5 }, { amount: 2 }], key: [] } },
  formulas: { "tough(hp)": "hp * SUM(b_scale.factor) + SUM(bonus.amount)", "unused()": "1" },
  sheets: { ranks: { for: { foe: "foes" }, columns: { note: "tough(foe.hp)" } } },
  charts: [
    { title: "Plans", group: "Other", of: "secret", x: "id" },
    { title: "Toughness", group: "Foes", of: "ranks", x: "foe", y: "note" },
  ],
};

test("a self-contained link follows sheets and formulas, and carries nothing else", async () => {
  const own = edited(await projectOf(GAME, CONFIG), ["bonus", 1, "amount", 4]);
  const project = own.project.apply([configEdit(own.project, ["charts", 1, "kind"], "bar")]);
  const link = await send({ ...own, project }, "view=curves&charts=Foes", true);
  expect(link.files.map(([path]) => path)).toEqual(["workbench.json", "b/scale.csv", "foes.csv"]);
  expect(JSON.stringify(link)).not.toMatch(/secret|unannounced|unused|example/);
  expect((await receive(link, await carriedBy(link))).status).toBe("exact");
});

test("a changed formula or sheet is named, and so is what the reader lacks", async () => {
  const link = await send(await projectOf(GAME, CONFIG), "view=curves&charts=Foes");
  const sheets = { ranks: { for: { foe: "foes" }, columns: { note: "tough(foe.hp) + 1" } } };
  const reader = await projectOf(GAME, { ...CONFIG, sheets, formulas: { "tough(hp)": "hp" } });
  expect((await receive(link, reader)).detail).toBe(
    "Your data differs in ranks and tough(). Only the sender’s uses b_scale and bonus.",
  );
});

test("with no charts, a link is about the open table, whatever its encoding", async () => {
  const bytes = new Uint8Array([...Buffer.from("id,hp\n"), 0xe9, ...Buffer.from("p,1.50\n")]);
  const config = { tables: { foes: { file: "foes.csv", encoding: "windows-1252" } } };
  const link = await send(await projectOf({ "foes.csv": bytes }, config), "table=foes", true);
  expect((await carriedBy(link)).folder.files.get("foes.csv")).toEqual(bytes);
  const verdictOn = async (text) => receive(link, await projectOf({ "foes.csv": text }));
  expect((await verdictOn("id;hp\nép;1,5\n")).status).toBe("exact");
  expect((await verdictOn("id,hp\nép,2\n")).status).toBe("different");
});

test("a link to what the reader's project lacks is no match", async () => {
  const stranger = await projectOf(GAME);
  for (const address of [FLOOR, "view=curves"])
    expect((await receive(await send(sender, address), stranger)).status).toBe("different");
});
