import { Files, Rows3 } from "lucide-react";
import {
  type Document,
  globMatcher,
  type Reading,
  workbookFormat,
} from "../../core/formats/index.ts";
import { likeFilesOf, peek, type Project } from "../../core/project/index.ts";
import { navigate } from "../state/address.ts";
import { commit } from "../state/history.ts";
import { useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { openEntityDialog } from "./commands.tsx";
import { EncodingField } from "./encoding-field.tsx";
import { Findings } from "./findings.tsx";
import { DelimitedFields, LayoutField } from "./layout-fields.tsx";
import { LinePreview } from "./line-preview.tsx";
import { fileMates, freeTableName, nestedTableEdits, readingEdits } from "./plans.ts";
import { WorksheetForm } from "./worksheet-form.tsx";
import type { FileReading } from "./summary.ts";
import styles from "./reading.module.css";

interface FormProps {
  readonly file: FileReading;
  /** Called when the designer goes on to another table or a dialog. */
  readonly onLeave: () => void;
}

export default function ReadingForm({ file, onLeave }: FormProps) {
  const project = useProject();
  const { binding, outcome, isDelimited } = file;
  const { origin } = binding;
  const format = project.runtime.formats.formatOf(origin.path, origin.reading.format);
  if (format === workbookFormat) return <WorksheetForm file={file} />;
  const document = outcome.status === "ready" ? outcome.value : undefined;
  const overrule = (changes: Reading) =>
    commit(`Read ${origin.path} another way`, (current) => readingEdits(current, binding, changes));
  const fields = { given: origin.reading, found: document?.reading ?? {}, onChange: overrule };
  const overruled = Object.keys(origin.reading);
  const isOneFile = origin.kind === "file";
  const isRecord = fields.found.layout === "record" || document?.tables[0]?.columns.length === 2;
  const siblings = peek(() => likeFilesOf(project))?.find(({ glob }) =>
    globMatcher(glob)(origin.path),
  );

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
      <Findings file={file} onChange={overrule} />
      <EncodingField files={origin.files} {...fields} />
      {isDelimited && isOneFile && <DelimitedFields {...fields} />}
      {isOneFile && <LayoutField isDelimited={isDelimited} {...fields} />}
      {isDelimited && isOneFile && document && (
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
          Make one table of the {siblings.count} files like this…
        </Button>
      )}
      <p className={styles.aside}>Choices go into workbench.json. The file stays as it is.</p>
    </>
  );
}

function NestedArrays({ file, document, onLeave }: FormProps & { readonly document: Document }) {
  const { binding } = file;
  const project = useProject();
  const ownPart = binding.part ?? document.tables[0]?.part ?? "";
  const isListed = (part: string) =>
    document.tables.some((table) => table.part && part.startsWith(`${table.part}.`));
  const isOwn = (part: string) => part.startsWith(`${ownPart}.`);
  const isOffered = (part: string) =>
    isOwn(part) || (!isListed(part) && binding.part === undefined);
  const parts = document.nestedParts().filter(isOffered);
  if (parts.length === 0) return null;
  const shortName = (part: string) => (isOwn(part) ? part.slice(ownPart.length + 1) : part);

  function show(part: string) {
    const known = fileMates(project, binding).find((mate) => mate.part === part)?.name;
    const table = known ?? freeTableName(project, `${binding.name}_${shortName(part)}`);
    const plan = (current: Project) => nestedTableEdits(current, binding, part, table);
    if (!known && !commit(`Open ${part} as a table`, plan)) return;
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
