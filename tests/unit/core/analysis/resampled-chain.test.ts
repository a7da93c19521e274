import { expect, test } from "vitest";
import {
  drawNumbered,
  redrawnCatalog,
  sampleOf,
} from "../../../../src/core/analysis/statistics/sample.ts";
import { madeUpStudy } from "../../support/made-up-study.ts";

const LENGTH = 3000;

test("a chain of 3,000 formulas over a study is computed again on redrawn seeds", async () => {
  const links = Array.from({ length: LENGTH }, (_, at) => [`link${at + 1}`, `link${at} + 1`]);
  const columns = { link0: "AVERAGE(runs.turns)", ...Object.fromEntries(links) };
  const sheets = { chain: { for: { step: { from: 1, to: 1 } }, columns } };
  const withRuns = await madeUpStudy(20, { sheets });
  const target = { name: "End", of: "chain", value: `MAX(link${LENGTH})`, min: 0 };
  const draw = drawNumbered(0);

  const end = await withRuns(
    (run) => ({ turns: run }),
    (project) => {
      const redrawn = redrawnCatalog(project.catalog, sampleOf(project, target), draw);
      return redrawn.values("chain", `link${LENGTH}`).numbers[0];
    },
  );
  const average = draw(20).reduce((sum, times, run) => sum + times * run, 0) / 20;
  expect(end).toBeCloseTo(average + LENGTH);
}, 60_000);
