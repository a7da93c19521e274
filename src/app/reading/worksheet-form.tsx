import type { Reading } from "../../core/formats/index.ts";
import { declareTable, readingOf } from "../../core/project/index.ts";
import { commit } from "../state/history.ts";
import { FieldRow } from "../ui/fields.tsx";
import { Findings } from "./findings.tsx";
import { CommentsField, LineField } from "./layout-fields.tsx";
import type { FileReading } from "./summary.ts";
import styles from "./reading.module.css";

/** Each sheet of a workbook has a header of its own, and neither an encoding nor a separator. */
export function WorksheetForm({ file }: { readonly file: FileReading }) {
  const { binding, outcome } = file;
  const parsed =
    outcome.status === "ready" && outcome.value.kind === "text" ? outcome.value.parsed : undefined;
  const own = parsed?.open(binding.part ?? parsed.parts[0] ?? "");
  const overrule = (changes: Reading) =>
    commit(`Read ${binding.name} another way`, (project) =>
      declareTable(project, binding.name, changes),
    );
  const fields = {
    given: readingOf(binding.declared?.value),
    found: own?.reading ?? {},
    onChange: overrule,
  };
  return (
    <>
      <div className={styles.head}>
        <code>{[binding.origin.path, binding.part].filter(Boolean).join(" · ")}</code>
      </div>
      <Findings file={file} onChange={overrule} />
      <FieldRow>
        <LineField label="Header row (0 for none)" setting="headerLine" min={0} {...fields} />
        <LineField label="Data from row" setting="dataLine" min={1} {...fields} />
      </FieldRow>
      <CommentsField {...fields} />
      <p className={styles.aside}>Choices go into workbench.json. The file stays as it is.</p>
    </>
  );
}
