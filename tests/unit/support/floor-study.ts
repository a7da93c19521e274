import { filesIn } from "./projects.ts";

/** The frozen floor rules, with a study of them named `floors`. */
export function floorStudy(targets = [], study = {}) {
  const { "workbench.json": own, ...files } = filesIn("tests/fixtures/floors");
  const studies = { floors: { run: "floor", seeds: 60, ...study } };
  return { files, config: { ...JSON.parse(new TextDecoder().decode(own)), studies, targets } };
}
