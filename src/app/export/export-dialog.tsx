import { Download } from "lucide-react";
import { useEffect, useState } from "react";
import { type ExportRequest, usualTables } from "../../core/export/index.ts";
import { type ExportFormat, MemoryFolder } from "../../core/project/index.ts";
import { Failure, type Problem } from "../../core/table/index.ts";
import { ProblemList } from "../results/problem-list.tsx";
import { requestJob } from "../state/workers/request-job.ts";
import { useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { Segments, TextField } from "../ui/fields.tsx";
import { notify } from "../ui/notices.ts";
import { exporting } from "./downloads.ts";
import { earlierNumbers, keepNumbers } from "./enum-numbers.ts";
import { FORMATS, GAME_FORMATS, REPORT_FORMATS } from "./formats.ts";
import { ExportActivity, inWorker } from "./jobs.tsx";
import { ListedExports } from "./listed-exports.tsx";
import { TablePicker } from "./table-picker.tsx";
import styles from "./export.module.css";

const PROBLEMS_SHOWN = 20;

const OPTIONS = [...GAME_FORMATS, ...REPORT_FORMATS].map((value) => ({
  value,
  label: FORMATS[value].label,
}));

interface ExportDialogProps {
  readonly format: ExportFormat;
  /** Starts with this table alone. */
  readonly only: string | undefined;
}

export default function ExportDialog({ format: first, only }: ExportDialogProps) {
  const project = useProject();
  const { folder } = project.runtime;
  const [format, setFormat] = useState(first);
  const [picked, setPicked] = useState(only === undefined ? undefined : [only]);
  const [namespace, setNamespace] = useState("");
  const [job, setJob] = useState<AbortController>();
  useEffect(() => () => job?.abort(), [job]);
  const [report, setReport] = useState<{ heading: string; problems: readonly Problem[] }>();
  const request: ExportRequest = {
    format,
    tables: picked,
    namespace: (format === "csharp" && namespace.trim()) || undefined,
  };
  const chosen = picked ?? usualTables(project, format);

  async function make(): Promise<void> {
    const stop = new AbortController();
    setJob(stop);
    setReport(undefined);
    try {
      const history = format === "csharp" ? await earlierNumbers(project) : undefined;
      const order = { request, history, stem: `${folder.name} ${format}` };
      const made = await inWorker(
        "Making the export…",
        (control) => requestJob(project, "exportTables", order, control),
        stop,
      );
      if (!made) return;
      const { name, content, skipped, members } = made;
      const notes = [...made.notes, ...(await keepNumbers(project, members))];
      download(name, content);
      const warnings = notes.map((note) => ({ ...note, severity: "warning" as const }));
      const without = skipped.length > 0 ? ", without the tables that cannot be read" : "";
      const heading = `Downloaded ${name}${without}.`;
      if (skipped.length + notes.length > 0)
        return setReport({ heading, problems: [...skipped, ...warnings] });
      notify(heading, "success");
      closeDialog();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      setReport({ heading: "Nothing was downloaded.", problems: error.problems });
    } finally {
      setJob(undefined);
    }
  }

  return (
    <Dialog
      title="Export"
      description="From the tables as they are now, with your edits."
      width={640}
      onSubmit={() => void exporting(make)}
      actions={
        <>
          {job ? <ExportActivity /> : <Button onClick={closeDialog}>Done</Button>}
          <Button
            type="submit"
            look="primary"
            icon={Download}
            disabled={job !== undefined || chosen.length === 0}
          >
            Download
          </Button>
        </>
      }
    >
      <div className={styles.section}>
        <Segments
          label="Format"
          value={format}
          options={OPTIONS}
          onChange={(value) => {
            setFormat(value);
            setReport(undefined);
          }}
        />
        <p className={styles.about}>{FORMATS[format].about}</p>
      </div>
      {report && (
        <div role="alert" className={styles.report}>
          <strong>{report.heading}</strong>
          <ProblemList problems={report.problems} limit={PROBLEMS_SHOWN} />
        </div>
      )}
      <TablePicker directory={project.directory} chosen={chosen} onChange={setPicked} />
      {format === "csharp" && (
        <TextField
          label="Namespace"
          value={namespace}
          placeholder="Balance"
          onChange={setNamespace}
        />
      )}
      {!(folder instanceof MemoryFolder) && (
        <ListedExports key={format} request={request} canAdd={chosen.length > 0} />
      )}
    </Dialog>
  );
}
