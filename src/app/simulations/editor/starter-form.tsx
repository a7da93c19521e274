import { contextOfLine, linesOf } from "../../../core/model/index.ts";
import { expectFreeSimulation } from "../../../core/project/index.ts";
import { groupBy, sameJson } from "../../../core/table/index.ts";
import { sentence, showValue } from "../../formula/field/show-value.ts";
import { QuestionField } from "../../starters/question-field.tsx";
import { StarterDialog } from "../../starters/starter-dialog.tsx";
import { useInterview } from "../../starters/use-interview.ts";
import { useProject } from "../../state/workspace.ts";
import { TextField } from "../../ui/fields.tsx";
import { refusalOf } from "../../ui/form-dialog.tsx";
import { DROPS } from "../starters/drops.ts";
import { FIGHT } from "../starters/fight.ts";
import { PROGRESS } from "../starters/progress.ts";
import { draftOf } from "./draft.ts";
import { Estimates, ExampleInputs } from "./example-controls.tsx";
import { pathOf } from "./example-run.ts";
import { saveSimulation } from "./simulation-actions.ts";
import type { EditorStart } from "./simulation-editor.tsx";
import { freeSimulationName } from "./simulation-edits.ts";
import { type Trial, useExample } from "./use-example.ts";
import styles from "./starter-form.module.css";

const STARTERS = [FIGHT, PROGRESS, DROPS];

const TITLES = { start: "Start", step: "Each step", until: "Until", results: "Results" };

export function StarterForm({ onEdit }: { readonly onEdit: (start: EditorStart) => void }) {
  const project = useProject();
  const interview = useInterview(STARTERS, FIGHT, freeSimulationName);
  const { name, plan, questions, unanswered } = interview;
  const { simulation, inputs = {} } = plan;
  const nameFault = refusalOf(() => expectFreeSimulation(project, name.trim()));
  const trial = useExample(simulation, inputs);
  const draft = () => draftOf(name, simulation);
  const edit = () => onEdit({ draft: draft(), inputs: trial.choice.inputs });

  function startBlank(): void {
    const line = { "": "" };
    const blank = { inputs: interview.openRow, start: line, step: line, results: line };
    onEdit({ draft: draftOf(interview.nameOr("simulation"), blank), inputs: {} });
  }

  return (
    <StarterDialog
      interview={interview}
      noun="simulation"
      description="A simulation repeats formulas with dice, step by step, and follows each edit to your tables."
      width={1240}
      sideActions={
        <div className={styles.name}>
          <TextField
            label="Simulation name"
            value={name}
            aria-invalid={!!nameFault}
            onChange={interview.setName}
          />
          {nameFault && <span className={styles.fault}>{sentence(nameFault)}</span>}
        </div>
      }
      blank={{ summary: "Write your own start, steps and results.", onClick: startBlank }}
      edit={{ label: "Edit its lines…", onClick: edit }}
      seemsInvalid={nameFault !== undefined || trial.example?.mistakes.length !== 0}
      onCreate={() => saveSimulation({ draft: draft() }, trial.choice.inputs)}
    >
      <div className={styles.interview}>
        <div className={styles.topics}>
          {[...groupBy(questions, ({ topic }) => topic)].map(([topic, asked]) => (
            <fieldset key={topic}>
              <legend>{topic}</legend>
              {asked.map((question) => (
                <QuestionField
                  key={question.key}
                  question={question}
                  project={project}
                  context={contextOfLine(simulation, "step")}
                  onAnswer={(answer) => interview.answer(question, answer)}
                />
              ))}
            </fieldset>
          ))}
        </div>
        {unanswered.length > 0 ? (
          <p role="status" className={styles.waiting}>
            Still to answer:{" "}
            {unanswered.map(({ topic, label }) => `${topic} › ${label}`).join(", ")}.
          </p>
        ) : (
          <div className={styles.outcome}>
            <ExampleInputs trial={trial} />
            <Estimates trial={trial} />
            <Listing lines={linesOf(simulation)} trial={trial} />
          </div>
        )}
      </div>
    </StarterDialog>
  );
}

/** The lines that the answers give, each with its value in an example run or with its mistake. */
function Listing({ lines, trial }: { lines: ReturnType<typeof linesOf>; trial: Trial }) {
  const { mistakes = [], lines: traced = [] } = trial.example ?? {};
  const parts = groupBy(lines, ({ section }) => section);
  return (
    <section className={styles.listing} aria-label="Its lines" tabIndex={0}>
      {(["start", "step", "until", "results"] as const).map(
        (section) =>
          parts.has(section) && (
            <div key={section}>
              <h3>{TITLES[section]}</h3>
              {parts.get(section)!.map(({ name, source, path }) => {
                const value = traced.find((line) => sameJson(line.path, path))?.value;
                const mistake = mistakes.find((each) => sameJson(pathOf(each), path));
                return (
                  <div key={name}>
                    <code>{section !== "until" && name}</code>
                    <code>{source}</code>
                    <span>{value !== undefined && showValue(value)}</span>
                    {mistake && <p className={styles.fault}>{sentence(mistake.message)}</p>}
                  </div>
                );
              })}
            </div>
          ),
      )}
    </section>
  );
}
