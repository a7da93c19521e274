import { NodeFolder } from "../../src/cli/disk/node-folder.ts";
import { openProject } from "../../src/library/game.ts";
import { cityModel } from "../../src/games/city/model/city-model.ts";
import { inputsFor } from "../../src/core/project/studies/model-rules.ts";
import { time } from "./compare.ts";

export default async function cities() {
  const project = await openProject(new NodeFolder("balance-data"));
  const prepared = project.prepare(cityModel);
  const inputs = (areas) => inputsFor(project, cityModel, { areas });
  let seed = 0;
  /** Everything after the rules are read: formulas, generation, analysis and the fingerprint. */
  const city = (areas) => prepared.with(inputs(areas))(String(seed++));
  const nodes = (areas) =>
    Array.from({ length: 10 }, () => city(areas).metrics.nodes).reduce((sum, count) => sum + count);

  const { small, large } = await time({
    small: () => city(10).fingerprint,
    large: () => city(100).fingerprint,
  });
  console.log(`  10 areas: ${small.toFixed(1)} ms`);
  console.log(
    `  100 areas: ${large.toFixed(1)} ms, ${(large / small).toFixed(1)}× the time ` +
      `for ${(nodes(100) / nodes(10)).toFixed(1)}× the nodes`,
  );
}
