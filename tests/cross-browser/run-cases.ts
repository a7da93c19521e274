import { modelNamed } from "../../src/core/project/studies/models.ts";
import { inputsFor, MemoryFolder, openProject } from "../../src/library/index.ts";

/** Bundled and run in the browser. Gives the fingerprint of each case on the rules in `files`. */
export async function runCases(files, cases) {
  const project = await openProject(new MemoryFolder(files));
  return cases.map(({ model: name, inputs, seed }) => {
    const model = modelNamed(project, name);
    return project.prepare(model).with(inputsFor(project, model, inputs))(seed).fingerprint;
  });
}
