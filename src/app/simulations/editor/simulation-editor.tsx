import { useMemo, useState } from "react";
import { explainLine } from "../../../core/formula/index.ts";
import { contextOfLine, DEFAULT_MAX_STEPS, type Section } from "../../../core/model/index.ts";
import { expectFreeSimulation, peek, shapeCatalog } from "../../../core/project/index.ts";
import { freeNameAmong, type JsonPath, sameJson } from "../../../core/table/index.ts";
import { formatCount } from "../../../core/text/index.ts";
import { isEmptyEntry } from "../../formula/draft-entry.ts";
import { ExplanationTree } from "../../formula/explain-panel.tsx";
import { sentence } from "../../formula/field/show-value.ts";
import { StatMenu } from "../../formula/stats/stat-menu.tsx";
import { ProblemList } from "../../results/problem-list.tsx";
import { useProject } from "../../state/workspace.ts";
import { Button } from "../../ui/button.tsx";
import { bindFields, TextField } from "../../ui/fields.tsx";
import { FormDialog, refusalOf } from "../../ui/form-dialog.tsx";
import { useSettled } from "../../ui/hooks/use-settled.ts";
import {
  type Entry,
  keyOfEntry,
  lineDraft,
  type LineDraft,
  type LinePart,
  readDraft,
  type SimulationDraft,
} from "./draft.ts";
import { Estimates, ExampleInputs, ExampleSteps } from "./example-controls.tsx";
import { pathOf } from "./example-run.ts";
import type { GivenInputs } from "./given-inputs.ts";
import { InputList } from "./input-fields.tsx";
import { LineFormula, LineList, type LineState } from "./line-fields.tsx";
import { withNamesSettled } from "./settle-names.ts";
import { deleteSimulation, saveSimulation } from "./simulation-actions.ts";
import { freeSimulationName, type SimulationWork, usesLeftBehind } from "./simulation-edits.ts";
import { type Trial, useExample } from "./use-example.ts";
import styles from "./editor.module.css";

export interface EditorStart extends SimulationWork {
  readonly inputs: GivenInputs;
}

interface EditorProps {
  readonly start: EditorStart;
  /** The path of the line to begin at. */
  readonly within?: JsonPath | undefined;
  readonly onRestart: (start: EditorStart) => void;
}

export function SimulationEditor({ start, within, onRestart }: EditorProps) {
  const project = useProject();
  const { saved } = start;
  const [draft, setDraft] = useState(start.draft);
  const [explained, setExplained] = useState<JsonPath>();
  const { declaration, faults } = useMemo(() => readDraft(draft), [draft]);
  const trial = useExample(declaration, start.inputs, draft.renames);
  const { example } = trial;
  const problems = example ? [...example.mistakes, ...example.errors] : [];
  const nameFault = refusalOf(() => expectFreeSimulation(project, draft.name.trim(), saved));

  const change = (changed: Partial<SimulationDraft>) => setDraft((old) => ({ ...old, ...changed }));
  const field = bindFields(draft, change);
  const settled = (old: SimulationDraft, isFinal = false) =>
    peek(() => withNamesSettled(old, shapeCatalog(project), isFinal)) ?? old;
  const settleNames = () => setDraft((old) => settled(old));
  const faultAt = (path: JsonPath, entry?: Entry) =>
    (entry && faults.get(entry.id)) ??
    problems.find((each) => sameJson(pathOf(each), path))?.message;

  function stateOf(section: Section, name: string, entry?: Entry): LineState {
    const path = section === "until" ? [section] : [section, name];
    return {
      context: contextOfLine(declaration, section, name),
      value: example?.lines.find((line) => sameJson(line.path, path))?.value,
      fault: faultAt(path, entry),
      isAsked: sameJson(within, path),
      isExplained: sameJson(explained, path),
      explain: () => setExplained(sameJson(explained, path) ? undefined : path),
    };
  }

  const lineList = (part: LinePart) => ({
    part,
    lines: draft[part],
    stateOf: (name: string, entry: Entry) => stateOf(part, name, entry),
    onChange: (lines: readonly LineDraft[]) => change({ [part]: lines }),
    onNamed: settleNames,
  });

  function addStat(wanted: string, formula: string): void {
    const name = freeNameAmong([...draft.inputs, ...draft.start], wanted);
    change({
      start: [...draft.start.filter((line) => !isEmptyEntry(line)), lineDraft(name, formula)],
    });
  }

  function submit(): void {
    const final = settled(draft, true);
    setDraft(final);
    saveSimulation({ draft: final, saved }, trial.choice.inputs);
  }

  function duplicate(): void {
    const name = freeSimulationName(project, draft.name.trim());
    onRestart({ draft: { ...settled(draft), name, renames: [] }, inputs: trial.choice.inputs });
  }

  const isWrong = faults.size > 0 || (!trial.isBehind && !!example?.mistakes.length);
  return (
    <FormDialog
      width={1240}
      title={saved === undefined ? "New simulation" : `Edit the simulation ${saved}`}
      isEdited={saved === undefined || !sameJson(draft, start.draft)}
      onSubmit={submit}
      verb={saved === undefined ? "Create simulation" : "Apply"}
      seemsInvalid={isWrong || nameFault !== undefined}
      sideActions={
        saved !== undefined && (
          <>
            <Button look="danger" onClick={() => deleteSimulation(saved)}>
              Delete
            </Button>
            <Button onClick={duplicate}>Duplicate</Button>
          </>
        )
      }
    >
      <div className={styles.editor}>
        <div className={styles.side}>
          <TextField
            label="Simulation name"
            aria-invalid={nameFault !== undefined}
            help={nameFault && <span className={styles.fault}>{sentence(nameFault)}</span>}
            {...field("name")}
          />
          <TextField label="Note" title={draft.note} {...field("note")} />
          <InputList
            inputs={draft.inputs}
            faultOf={(input) => faultAt(["inputs", keyOfEntry(input)], input)}
            onChange={(inputs) => change({ inputs })}
            onNamed={settleNames}
          />
          <h3>Try it</h3>
          <ExampleInputs trial={trial} />
          <Estimates trial={trial} />
          {trial.outcome.status === "failed" && <ProblemList problems={trial.outcome.problems} />}
          <LeftBehind draft={draft} saved={saved} />
        </div>
        <div className={styles.main}>
          <ExampleSteps trial={trial} />
          <div className={styles.lines}>
            <LineList {...lineList("start")}>
              <StatMenu
                sources={draft.inputs.flatMap(({ table, known }) =>
                  table ? { table, axis: known } : [],
                )}
                onPick={addStat}
              />
            </LineList>
            <LineList {...lineList("step")} />
            <section aria-label="End" className={styles.part}>
              <div className={styles.line}>
                <h3 className={styles.until}>Until</h3>
                <LineFormula
                  label="Until"
                  name="until"
                  placeholder="Runs to the step limit"
                  state={stateOf("until", "until")}
                  {...field("until")}
                />
              </div>
              <label className={styles.most}>
                {draft.until.trim() ? "For at most" : "For exactly"}
                <TextField
                  hideLabel
                  label="Step limit"
                  inputMode="numeric"
                  placeholder={formatCount(DEFAULT_MAX_STEPS)}
                  autoFocus={within?.[0] === "maxSteps"}
                  aria-invalid={faults.has("maxSteps")}
                  {...field("maxSteps")}
                />
                steps <span className={styles.fault}>{faults.get("maxSteps")}</span>
              </label>
            </section>
            <LineList {...lineList("results")} />
          </div>
          <Explained trial={trial} path={explained} />
        </div>
      </div>
    </FormDialog>
  );
}

function Explained({
  trial,
  path,
}: {
  readonly trial: Trial;
  readonly path: JsonPath | undefined;
}) {
  const { project, example } = trial;
  const line = example?.lines.find((each) => sameJson(each.path, path));
  if (!example || !line) return null;
  const root = explainLine(line, example.lines, project.catalog, example.linesAt);
  return (
    <section className={styles.explained} aria-label="Explanation">
      <ExplanationTree key={path?.join()} project={project} root={root} />
    </section>
  );
}

function LeftBehind({ draft: typed, saved }: SimulationWork) {
  const [project, draft] = [useProject(), useSettled(typed)];
  const uses = useMemo(
    () => peek(() => usesLeftBehind(project, { draft, saved })),
    [project, draft, saved],
  );
  if (!uses?.length) return null;
  return (
    <section aria-label="Left with a problem">
      <p className={styles.help}>
        These use what you have removed, and would be left with a problem.
      </p>
      <ProblemList problems={uses} limit={10} />
    </section>
  );
}
