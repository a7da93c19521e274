import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { register } from "../../../src/cli/commands/run.ts";
import { checkProject } from "../../../src/core/analysis/check/check.ts";
import { batchOf, declareStudy, studyOf } from "../../../src/core/analysis/survey/survey.ts";
import { tune } from "../../../src/core/analysis/tuning/tune.ts";
import { measured } from "../../../src/core/model/batch.ts";
import { mergeEdits } from "../../../src/core/project/sync/merge.ts";
import { inputsFor, saveProject, valuesOf } from "../../../src/library/index.ts";
import { resolve } from "../../../src/core/project/state/project.ts";
import { ServedFolder } from "../../browser/support/served-folder.ts";
import { edited, receive, send } from "../core/share/story.ts";
import { coinModel, COINS } from "../support/coin-model.ts";
import { projectOf, runBatch, textOf } from "../support/projects.ts";

const PLUGINS = { games: [], models: [coinModel] };
const CONFIG = {
  studies: { tosses: { run: "toss", for: { coin: "coins" }, seeds: 400 } },
  targets: [
    { name: "Even", of: "tosses", by: ["coin"], value: "AVERAGE(heads)", min: 4.5, max: 5.5 },
  ],
};

const open = (files = COINS) => projectOf(files, CONFIG, PLUGINS);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function headsIn(project, study) {
  return resolve(project, () =>
    valuesOf(project.table(study).columns.find(({ name }) => name === "heads").values),
  );
}

test("a study runs the model for each row", async () => {
  const heads = await headsIn((await open()).project, "tosses");
  expect(heads).toHaveLength(800);
  expect(mean(heads.slice(0, 400))).toBeCloseTo(5, 0);
  expect(mean(heads.slice(400))).toBeCloseTo(8, 0);
});

test("a survey runs it on many seeds, and can be kept as a study", async () => {
  const { project } = await open();
  const inputs = inputsFor(project, coinModel, { coin: "bent", tosses: 20 });
  const survey = { model: coinModel, inputs, seeds: 300 };
  const heads = [...measured(await runBatch(project, batchOf(survey)), "heads")];
  expect(mean(heads)).toBeCloseTo(16, 0);
  const kept = project.apply(declareStudy(project, "kept", studyOf(survey)));
  expect(await headsIn(kept, "kept")).toEqual(heads);
});

test("a missed target is tuned, and saving changes only the tuned cell", async () => {
  const { project, folder } = await open();
  expect((await checkProject(project)).passed).toBe(false);
  const cells = [0, 1].map((row) => ({ table: "coins", row, column: "chance" }));
  const { edits, isReached } = await tune(project, { targets: [0], cells });
  const tuned = mergeEdits(project, edits).project;
  expect([isReached, (await checkProject(tuned)).passed]).toEqual([true, true]);
  await saveProject(tuned, folder);
  expect(textOf(folder, "coins.csv")).toMatch(/^id,chance,weight\nfair,0.5,3\nbent,0.5\d*,4\n$/);
});

test("a link to its survey is reproduced, and notices other data", async () => {
  const sender = edited(await open(), ["coins", 1, "chance", 0.6]);
  const link = await send(sender, "view=survey&coin=bent");
  expect(link.models).toEqual([["toss", 1]]);
  expect(await receive(link, await open())).toMatchObject({ status: "exact" });
  expect(await receive({ ...link, edits: [] }, await open())).toMatchObject({
    status: "different",
    detail: "Your data differs in coins.",
  });
});

test("`balance run` finds it and its inputs", async () => {
  const folder = new ServedFolder({ files: COINS });
  let printed = "";
  const write = vi.spyOn(process.stdout, "write").mockImplementation((text) => {
    printed += text;
    return true;
  });
  onTestFinished(() => (write.mockRestore(), folder.remove()));
  const program = new Command().exitOverride();
  register(program, PLUGINS);
  const words = ["run", "toss", "--tosses", "100", folder.directory, "--coin=bent", "--json"];
  await program.parseAsync(words, { from: "user" });
  expect(JSON.parse(printed).metrics.heads).toBeGreaterThan(65);
});
