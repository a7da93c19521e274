import { Map as Maps } from "rot-js";
import { floorModel } from "../../src/games/dungeon/floor/floor-model.ts";
import { cellEdit } from "../../src/core/project/edits/edits.ts";
import { inputsFor } from "../../src/core/project/studies/model-rules.ts";
import { filesIn, projectOf } from "../unit/support/projects.ts";
import { report, time } from "./compare.ts";
import { peerFloor } from "./peer-floor.ts";

const WANTED = [
  [48, 10],
  [64, 15],
  [128, 40],
];

export default async function floors() {
  const { project: sample } = await projectOf(filesIn("balance-data"));
  for (const [side, wanted] of WANTED) {
    const project = sample.apply(
      ["width", "height"].map((column) =>
        cellEdit(sample, { table: "floorSizes", row: 1, column }, side),
      ),
    );
    const generate = project.prepare(floorModel).with(inputsFor(project, floorModel, { depth: 2 }));
    let seed = 0;
    // Rogue logs each room that it fails to connect.
    const { log } = console;
    console.log = () => {};
    const { ours, ...peers } = await time({
      ours: () => generate(String(++seed)).fingerprint,
      Rogue: () => peerFloor(Maps.Rogue, side, ++seed),
      Uniform: () => peerFloor(Maps.Uniform, side, ++seed),
    });
    console.log = log;
    const [[name, peer]] = Object.entries(peers).sort(([, first], [, second]) => first - second);
    report(`A finished floor of ${side} × ${side}`, {
      ours,
      peer,
      peerName: `rot.js ${name} and A*`,
      wanted,
    });
  }
}
