import { expect, test } from "vitest";
import { problemsOf } from "../../../../src/library/index.ts";
import { projectOf } from "../../support/projects.ts";

async function severities(text, settings = {}) {
  const tables = { foes: { file: "foes.csv", ...settings } };
  const { project } = await projectOf({ "foes.csv": text }, { tables });
  return problemsOf(project).map(({ severity = "error" }) => severity);
}

test("a row of totals is an error until it is left out or declared to be data", async () => {
  const foes = "id,hp\nrat,5\norc,30\n";
  expect(await severities(`${foes}Total,35\n`)).toEqual(["error"]);
  expect(await severities(`${foes}#Total,35\n`)).toEqual([]);
  expect(await severities(`${foes}Total,35\n`, { totalsAreData: true })).toEqual([]);
  expect(await severities("id,text\nscore,Your score\ntotal,In all\n")).toEqual([]);
});
