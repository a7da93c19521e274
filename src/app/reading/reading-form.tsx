import { CircleAlert, Files, Rows3, TriangleAlert } from "lucide-react";
import type { Document } from "../../core/formats/document.ts";
import type { Reading } from "../../core/formats/reading.ts";
import { describeProblem } from "../../core/project/describe.ts";
import { declareColumn } from "../../core/project/edits.ts";
import type { ColumnType } from "../../core/table/value.ts";
import { navigate } from "../state/address.ts";
import { commit } from "../state/history.ts";
import { useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { openEntityDialog } from "./commands.tsx";
import { EncodingField } from "./encoding-field.tsx";
import { DelimitedFields, LayoutField } from "./layout-fields.tsx";
import { LinePreview } from "./line-preview.tsx";
import { fileMates, freeTableName, nestedTableEdits, readingEdits } from "./plans.ts";
import { folderGlobs, globBeside } from "./entity-globs.ts";
import styles from "./reading.module.css";
import type { FileReading } from "./summary.ts";

interface FormProps {
  readonly file: FileReading;
  /** Called when the designer goes on to another table or a dialog. */
  readonly onLeave: () => void;
}

export default function ReadingForm({ file, onLeave }: FormProps) {
  const project = useProject();
  const { binding, outcome, isJson } = file;
  const { origin } = binding;
  const document = outcome.status === "ready" ? outcome.value : undefined;
  const overrule = (changes: Reading) =>
    commit(`Read ${origin.path} another way`, (current) => readingEdits(current, binding, changes));
  const fields = { given: origin.reading, found: document?.reading ?? {}, onChange: overrule };
  const overruled = Object.keys(origin.reading);
  const isOneFile = origin.kind === "file";
  const isRecord = fields.found.layout === "record" || document?.tables[0]?.columns.length === 2;
  const siblings = folderGlobs(project).find(({ glob }) => glob === globBeside(origin.path));

  return (
    <>
      <div className={styles.head}>
        <code>{origin.path}</code>
        {overruled.length > 0 && (
          <Button
            onClick={() => overrule(Object.fromEntries(overruled.map((key) => [key, undefined])))}
          >
            Detect again
          </Button>
        )}
      </div>
      <Findings file={file} />
      {document?.otherReading && (
        <div className={styles.choices} role="group" aria-label="Read the doubtful line as">
          <Button onClick={() => overrule(document.otherReading ?? {})}>It is data</Button>
          <Button onClick={() => overrule({ dataLine: document.reading.dataLine })}>
            It belongs to the header
          </Button>
        </div>
      )}
      <EncodingField files={origin.files} {...fields} />
      {!isJson && isOneFile && <DelimitedFields {...fields} />}
      {isOneFile && <LayoutField isJson={isJson} {...fields} />}
      {!isJson && isOneFile && document && (
        <LinePreview file={origin.files[0]!} reading={document.reading} />
      )}
      {document && <NestedArrays file={file} document={document} onLeave={onLeave} />}
      {isOneFile && isRecord && siblings && (
        <Button
          icon={Files}
          onClick={() => {
            onLeave();
            openEntityDialog(siblings.glob);
          }}
        >
          Make one table of the {siblings.count} files in this folder…
        </Button>
      )}
      <p className={styles.aside}>Choices go into workbench.json. The file stays as it is.</p>
    </>
  );
}

function Findings({ file: { binding, outcome, doubts } }: { readonly file: FileReading }) {
  const problems = outcome.status === "failed" ? outcome.problems.slice(0, 1) : [];
  if (problems.length + doubts.length === 0) return null;
  const settle = (column: string, type: ColumnType) =>
    commit(`Read ${column} as ${type}`, (project) =>
      declareColumn(project, binding.name, column, { type }),
    );
  return (
    <ul className={styles.findings}>
      {problems.map((problem) => (
        <li key={problem.message}>
          <CircleAlert role="img" aria-label="Error" className={styles.error} />
          <span>{describeProblem(problem)}</span>
        </li>
      ))}
      {doubts.map(({ column, message }) => (
        <li key={`${column} ${message}`}>
          <TriangleAlert role="img" aria-label="Doubt" className={styles.warning} />
          <span>
            {column !== undefined && <strong>{column}: </strong>}
            {message}
            {column !== undefined && (
              <span className={styles.choices} role="group" aria-label={`Read ${column} as`}>
                <Button onClick={() => settle(column, "number")}>Numbers</Button>
                <Button onClick={() => settle(column, "text")}>Text</Button>
              </span>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}

function NestedArrays({
  file: { binding },
  document,
  onLeave,
}: FormProps & { readonly document: Document }) {
  const project = useProject();
  const ownPart = binding.part ?? document.tables[0]?.part ?? "";
  const isListed = (part: string) =>
    document.tables.some((table) => table.part && part.startsWith(`${table.part}.`));
  const parts = document
    .nestedParts()
    .filter(
      (part) => part.startsWith(`${ownPart}.`) || (!isListed(part) && binding.part === undefined),
    );
  if (parts.length === 0) return null;
  const shortName = (part: string) =>
    part.startsWith(`${ownPart}.`) ? part.slice(ownPart.length + 1) : part;

  function show(part: string) {
    const known = fileMates(project, binding).find((mate) => mate.part === part)?.name;
    const table = known ?? freeTableName(project, `${binding.name}_${shortName(part)}`);
    if (
      !known &&
      !commit(`Open ${part} as a table`, (current) =>
        nestedTableEdits(current, binding, part, table),
      )
    )
      return;
    onLeave();
    navigate({ table });
  }

  return (
    <div role="group" aria-labelledby="nested-arrays">
      <p id="nested-arrays" className={styles.label}>
        Open a nested array as a table of its own
      </p>
      <div className={styles.choices}>
        {parts.map((part) => (
          <Button key={part} icon={Rows3} onClick={() => show(part)}>
            {shortName(part)}
          </Button>
        ))}
      </div>
    </div>
  );
}
