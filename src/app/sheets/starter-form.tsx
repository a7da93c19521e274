import { useMemo, useState } from "react";
import type { Project } from "../../core/project/index.ts";
import { freeNameAmong } from "../../core/table/index.ts";
import { QuestionField } from "../starters/question-field.tsx";
import { StarterDialog } from "../starters/starter-dialog.tsx";
import { useInterview } from "../starters/use-interview.ts";
import { useProject } from "../state/workspace.ts";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { saveSheet } from "./save-sheet.ts";
import { draftOf } from "./sheet-draft.ts";
import type { SheetWork } from "./sheet-edits.ts";
import { SheetPreview } from "./sheet-preview.tsx";
import { COST_AGAINST_POWER } from "./starters/cost.ts";
import { DUEL } from "./starters/duel.ts";
import { GROWTH_CURVE } from "./starters/growth.ts";
import { useTrial } from "./use-trial.ts";
import styles from "./sheets.module.css";

const STARTERS = [DUEL, COST_AGAINST_POWER, GROWTH_CURVE];

const freeSheetName = ({ directory }: Project, wanted: string) => freeNameAmong(directory, wanted);

export function StarterForm({ onBuild }: { readonly onBuild: (work: SheetWork) => void }) {
  const hasTables = useProject().directory.length > 0;
  const interview = useInterview(
    hasTables ? STARTERS : [GROWTH_CURVE],
    GROWTH_CURVE,
    freeSheetName,
  );
  const { name, plan, questions, unanswered } = interview;
  const [wantsChart, setWantsChart] = useState(true);
  const work = useMemo(
    () => ({ draft: draftOf(name, plan.sheet), chart: wantsChart ? plan.chart : undefined }),
    [name, plan, wantsChart],
  );
  const trial = useTrial(work);

  function startBlank(): void {
    const sheet = { for: interview.openRow, columns: { "": "" } };
    onBuild({ draft: draftOf(interview.nameOr("sheet"), sheet) });
  }

  return (
    <StarterDialog
      interview={interview}
      noun="sheet"
      description="A sheet works out formulas for every combination of rows, and follows each edit to your tables."
      width={1060}
      sideActions={<Checkbox label="Chart it too" checked={wantsChart} onChange={setWantsChart} />}
      blank={{ summary: "Choose your own axes and write your own columns.", onClick: startBlank }}
      edit={{ label: "Add axes or columns…", onClick: () => onBuild(work) }}
      seemsInvalid={trial.refusal !== undefined}
      onCreate={() => saveSheet(work)}
    >
      <div className={styles.interview}>
        <div className={styles.questions}>
          {questions.map((question) => (
            <QuestionField
              key={question.key}
              question={question}
              project={trial.project}
              context={{ kind: "rows", table: trial.table }}
              onAnswer={(answer) => interview.answer(question, answer)}
            />
          ))}
          <TextField label="Sheet name" value={name} onChange={interview.setName} />
        </div>
        <div className={styles.outcome}>
          {unanswered.length === 0 ? (
            <SheetPreview trial={trial} rows={8} />
          ) : (
            <p role="status" className={styles.noPreview}>
              Its rows will show here. Still to answer:{" "}
              {unanswered.map(({ label }) => label).join(", ")}.
            </p>
          )}
          <dl className={styles.formulas} aria-label="Its formulas">
            {work.draft.columns.map((column) => (
              <div key={column.name}>
                <dt>{column.name}</dt>
                <dd>{column.formula}</dd>
              </div>
            ))}
          </dl>
        </div>
      </div>
    </StarterDialog>
  );
}
