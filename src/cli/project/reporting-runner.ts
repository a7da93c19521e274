import { type Batch, type BatchRows, runCount } from "../../core/model/index.ts";
import type { JobControl, Project } from "../../core/project/index.ts";
import { ThreadRunner } from "../../core/runtime/index.ts";
import { countOf } from "../../core/text/index.ts";
import { showDetail } from "../terminal/status-line.ts";

/** Shows each batch's progress on the status line. */
export class ReportingRunner extends ThreadRunner {
  override runBatch(
    project: Project,
    batch: Batch,
    key: string,
    control: JobControl,
  ): Promise<BatchRows> {
    const detail = `${countOf(runCount(batch), "run")} of ${batch.model}`;
    showDetail(detail);
    const onProgress: JobControl["onProgress"] = (progress) => {
      showDetail(detail, progress.share);
      control.onProgress(progress);
    };
    return super
      .runBatch(project, batch, key, { ...control, onProgress })
      .finally(() => showDetail(""));
  }
}
