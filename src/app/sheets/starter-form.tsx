import { ChartScatter, type LucideIcon, SquareDashed, Swords, TrendingUp } from "lucide-react";
import { useMemo, useState } from "react";
import { findNamed, freeName } from "../../core/table/index.ts";
import { FormulaField } from "../formula/field/formula-field.tsx";
import { axisNameFor } from "../formula/stats/relations.ts";
import { useOpenTable } from "../state/open-table.ts";
import { useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { Checkbox, SelectField, TextField } from "../ui/fields.tsx";
import { saveSheet } from "./save-sheet.ts";
import { draftOf } from "./sheet-draft.ts";
import type { SheetWork } from "./sheet-edits.ts";
import { SheetPreview } from "./sheet-preview.tsx";
import { COST_AGAINST_POWER } from "./starters/cost.ts";
import { DUEL } from "./starters/duel.ts";
import { GROWTH_CURVE } from "./starters/growth.ts";
import { type Answers, Interview, type Question, type Starter } from "./starters/interview.ts";
import { UnreadTables } from "./unread-tables.tsx";
import { type SheetTrial, useTrial } from "./use-trial.ts";
import styles from "./sheets.module.css";

const STARTERS: readonly (readonly [Starter, LucideIcon])[] = [
  [DUEL, Swords],
  [GROWTH_CURVE, TrendingUp],
  [COST_AGAINST_POWER, ChartScatter],
];

export function StarterForm({ onBuild }: { readonly onBuild: (work: SheetWork) => void }) {
  const project = useProject();
  const openTable = useOpenTable();
  const [starter, setStarter] = useState(() => {
    const interview = new Interview(project, new Map(), openTable);
    const ranks = STARTERS.map(([each]) => interview.matchRank(each));
    const least = Math.min(...ranks);
    return least < Infinity ? STARTERS[ranks.indexOf(least)]![0] : GROWTH_CURVE;
  });
  const [answers, setAnswers] = useState<Answers>(new Map());
  const [typedName, setName] = useState<string>();
  const [wantsChart, setWantsChart] = useState(true);
  const free = (wanted: string) =>
    freeName(wanted, (taken) => findNamed(project.directory, taken) !== undefined);
  const name = typedName ?? free(starter.name);

  const { work, questions } = useMemo(() => {
    const interview = new Interview(project, answers, openTable);
    const { sheet, chart } = starter.plan(interview, name.trim());
    const made = { draft: draftOf(name, sheet), chart: wantsChart ? chart : undefined };
    return { work: made, questions: interview.questions };
  }, [project, answers, openTable, starter, name, wantsChart]);
  const trial = useTrial(work);
  const isAnswered = questions.every(({ fault }) => !fault);
  const canCreate = isAnswered && trial.refusal === undefined;
  const startBlank = () => {
    const axes = openTable === undefined ? {} : { [axisNameFor(openTable)]: openTable };
    onBuild({ draft: draftOf(typedName ?? free("sheet"), { for: axes, columns: { "": "" } }) });
  };

  return (
    <Dialog
      width={1060}
      title="New sheet"
      description="A sheet works out formulas for every combination of rows, and follows each edit to your tables."
      isEdited={answers.size > 0 || typedName !== undefined}
      onSubmit={() => isAnswered && saveSheet(work)}
      actions={
        <>
          <div className={styles.apart}>
            <Checkbox label="Chart it too" checked={wantsChart} onChange={setWantsChart} />
            <UnreadTables />
          </div>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button disabled={!isAnswered} onClick={() => onBuild(work)}>
            Add axes or columns…
          </Button>
          <Button look="primary" type="submit" disabled={!canCreate}>
            Create sheet
          </Button>
        </>
      }
    >
      <div className={styles.starters} role="group" aria-label="Starters">
        {STARTERS.filter(([each]) => each === GROWTH_CURVE || project.directory.length > 0).map(
          ([each, icon]) => (
            <Card
              key={each.label}
              {...each}
              icon={icon}
              isChosen={each === starter}
              onClick={() => setStarter(each)}
            />
          ),
        )}
        <Card
          label="From scratch"
          summary="Choose your own axes and write your own columns."
          icon={SquareDashed}
          onClick={startBlank}
        />
      </div>
      <div className={styles.interview}>
        <div className={styles.questions}>
          {questions.map((question) => (
            <Asked
              key={question.key}
              question={question}
              trial={trial}
              onAnswer={(answer) => setAnswers((old) => new Map(old).set(question.key, answer))}
            />
          ))}
          <TextField label="Sheet name" value={name} onChange={setName} />
        </div>
        <div className={styles.outcome}>
          <SheetPreview trial={trial} rows={8} />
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
    </Dialog>
  );
}

interface CardProps extends Pick<Starter, "label" | "summary"> {
  readonly icon: LucideIcon;
  readonly isChosen?: boolean;
  readonly onClick: () => void;
}

function Card({ label, summary, icon: Icon, isChosen, onClick }: CardProps) {
  return (
    <button type="button" aria-pressed={isChosen} onClick={onClick}>
      <Icon aria-hidden />
      <strong>{label}</strong>
      <span>{summary}</span>
    </button>
  );
}

interface AskedProps {
  readonly question: Question;
  readonly trial: SheetTrial;
  readonly onAnswer: (answer: string) => void;
}

function Asked({ question, trial, onAnswer }: AskedProps) {
  const { kind, label, answer, fault } = question;
  const field = { label, value: answer, onChange: onAnswer };
  if (kind === "choice") return <SelectField options={question.options} {...field} />;
  if (kind === "number") {
    return (
      <TextField
        {...field}
        help={fault && <span role="alert">{fault}</span>}
        inputMode="decimal"
        aria-invalid={fault !== undefined}
      />
    );
  }
  return (
    <div className={styles.wide}>
      <FormulaField
        {...field}
        project={trial.project}
        context={{ kind: "rows", table: trial.table }}
        isFilter={kind === "filter"}
        isOptional={kind === "filter"}
        placeholder={kind === "filter" ? "All rows" : undefined}
      />
    </div>
  );
}
