import { type Batch, batchKey } from "../model/batch.ts";
import { dataFingerprints } from "../project/dependencies/data-fingerprints.ts";
import { modelNamed, rulesFingerprint } from "../project/studies/model-rules.ts";
import type { Project } from "../project/state/project.ts";
import { inputQuery } from "../project/state/query.ts";
import { dependenciesOf } from "../project/dependencies/dependencies.ts";
import { fingerprintOf } from "../table/fingerprint.ts";
import { sameJson } from "../table/maps.ts";

/** Names a batch's result by the content of all that decides it, alike on every thread. */
export function resultKey(project: Project, batch: Batch): string {
  const rules = rulesFingerprint(project, modelNamed(project, batch.model));
  return fingerprintOf([rules, batchKey(batch), batch.sweep && sweptData(project, batch.model)]);
}

/** A swept cell reaches the rules through formulas, so their present values are not enough. */
const sweptData = inputQuery(
  (project, model: string) =>
    dataFingerprints(project, dependenciesOf(project, [{ kind: "model", name: model }])),
  { equal: sameJson },
);
