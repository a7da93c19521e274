import { Plus } from "lucide-react";
import { useMemo, useState } from "react";
import { attempt, brokenModels, peek, type Project } from "../../core/project/index.ts";
import { commit } from "../state/history.ts";
import { useProject } from "../state/workspace.ts";
import { arrowKeys } from "../ui/keys/arrow-keys.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, openDialog } from "../ui/dialog.tsx";
import { bindFields, FieldRow, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form-dialog.tsx";
import { useSettled } from "../ui/hooks/use-settled.ts";
import { FormulaField } from "./field/formula-field.tsx";
import { sentence } from "./field/show-value.ts";
import {
  checkedFormulaEdits,
  draftsOf,
  type FormulaDraft,
  formulaEdits,
  parametersOf,
} from "./formula-drafts.ts";
import { FormulaUses } from "./formula-uses.tsx";
import styles from "./forms.module.css";

const BLANK: FormulaDraft = { saved: undefined, name: "", parameters: "", source: "" };

export function openNamedFormulas(name?: string): void {
  openDialog(<NamedFormulasDialog first={name} />);
}

/** Edits any number of named formulas, and applies them as one step. */
function NamedFormulasDialog({ first }: { readonly first: string | undefined }) {
  const project = useProject();
  const [start] = useState(() => {
    const saved = draftsOf(project);
    return saved.length > 0 ? saved : [BLANK];
  });
  const [drafts, setDrafts] = useState(start);
  const asked = start.findIndex(({ name, saved }) => name === first || saved === first);
  const [chosen, choose] = useState(Math.max(0, asked));
  const settled = useSettled(drafts);
  const trial = useMemo(
    () =>
      attempt(() => {
        const edits = formulaEdits(project, settled);
        const edited = project.apply(edits);
        return { project: edited, warnings: brokenModels(project, () => edited) };
      }),
    [project, settled],
  );
  const draft = drafts[chosen];

  // A formula that has just been renamed is shown under its new name in those that call it.
  const show = (index: number) => {
    const renamed = peek(() => project.apply(formulaEdits(project, drafts)).catalog);
    const sourceOf = ({ name, source }: FormulaDraft) =>
      peek(() => renamed?.formula(name)?.source) ?? source;
    if (drafts !== start) setDrafts(drafts.map((each) => ({ ...each, source: sourceOf(each) })));
    choose(index);
  };
  const add = () => {
    setDrafts([...drafts, BLANK]);
    choose(drafts.length);
  };
  const remove = () => {
    setDrafts(drafts.toSpliced(chosen, 1));
    choose(Math.max(0, chosen - 1));
  };
  const save = () => {
    if (commit("Edit named formulas", (from) => checkedFormulaEdits(from, drafts))) closeDialog();
  };

  return (
    <FormDialog
      width={860}
      title="Named formulas"
      description="Write a rule once, then call it from any column, chart or target."
      isEdited={drafts !== start}
      onSubmit={save}
      verb="Apply"
      seemsInvalid={trial.status !== "ready"}
      sideActions={
        <Button look="danger" disabled={!draft} onClick={remove}>
          Remove formula
        </Button>
      }
    >
      <div className={styles.library}>
        <div className={styles.list}>
          <ul aria-label="Formulas" onKeyDown={arrowKeys("button")}>
            {drafts.map(({ name, parameters }, index) => (
              <li key={index}>
                <button
                  type="button"
                  title={`${name}(${parameters})`}
                  aria-current={index === chosen}
                  onClick={() => show(index)}
                >
                  <b>{name || "unnamed"}</b>({parameters})
                </button>
              </li>
            ))}
          </ul>
          <Button icon={Plus} onClick={add}>
            New formula
          </Button>
        </div>
        <div className={styles.detail}>
          {draft ? (
            <FormulaForm
              key={`${chosen} of ${drafts.length}`}
              draft={draft}
              project={trial.status === "ready" ? trial.value.project : project}
              onChange={(changed) =>
                setDrafts((old) => old.with(chosen, { ...old[chosen]!, ...changed }))
              }
            />
          ) : (
            <p className={styles.help}>
              No formula is left. Add a new one, or apply to remove them all.
            </p>
          )}
          {trial.status === "ready" &&
            trial.value.warnings.map(({ message }) => (
              <p key={message} className={styles.warning}>
                {sentence(message)}
              </p>
            ))}
          {trial.status === "failed" && (
            <p role="alert" className={styles.refusal}>
              {sentence(trial.problems[0]!.message)}
            </p>
          )}
        </div>
      </div>
    </FormDialog>
  );
}

interface FormulaFormProps {
  readonly draft: FormulaDraft;
  readonly project: Project;
  readonly onChange: (changed: Partial<FormulaDraft>) => void;
}

function FormulaForm({ draft, project, onChange }: FormulaFormProps) {
  const { name, source } = draft;
  const parameters = parametersOf(draft);
  const field = bindFields(draft, onChange);
  const [typedCall, setCall] = useState<string>();
  const takesRows = parameters.some(
    (parameter) => source.includes(`${parameter}.`) || source.includes(`${parameter}[`),
  );
  const sampleCall = `${name}(${parameters.map(() => 10).join(", ")})`;
  return (
    <>
      <FieldRow>
        <TextField label="Name" autoFocus={name === ""} placeholder="damage" {...field("name")} />
        <TextField label="Parameters" placeholder="attack, armor" {...field("parameters")} />
      </FieldRow>
      <FormulaField
        label="Formula"
        rows={4}
        autoFocus={name !== ""}
        project={project}
        context={{ kind: "formula", name, parameters }}
        {...field("source")}
      />
      <FormulaField
        label="Try it"
        isOptional
        project={project}
        context={{ kind: "formula", name: "", parameters: [] }}
        placeholder={
          takesRows ? `Its parameter is a row of a table: try MAX(${name}(table.id))` : undefined
        }
        value={typedCall ?? (takesRows || !name || !source ? "" : sampleCall)}
        onChange={setCall}
      />
      {name !== "" && <FormulaUses project={project} name={name} />}
    </>
  );
}
