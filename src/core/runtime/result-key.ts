import { type Batch, batchKey } from "../model/index.ts";
import {
  dataFingerprints,
  dependenciesOf,
  inputQuery,
  modelNamed,
  type Project,
  rulesFingerprint,
} from "../project/index.ts";
import { fingerprintOf, sameJson } from "../table/index.ts";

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
