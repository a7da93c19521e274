import { CircleCheck } from "lucide-react";
import { useMemo, useState } from "react";
import type { Model } from "../../../core/model/index.ts";
import { describeProblem, listingOf, type Project } from "../../../core/project/index.ts";
import { listOfNames } from "../../../core/text/index.ts";
import { commit } from "../../state/history.ts";
import { useOutcome } from "../../state/use-outcome.ts";
import { useProject } from "../../state/workspace.ts";
import { closeDialog } from "../../ui/dialog.tsx";
import { SelectField } from "../../ui/fields.tsx";
import { FormDialog } from "../../ui/form-dialog.tsx";
import { optionsOf } from "../../ui/options.ts";
import { useSettled } from "../../ui/hooks/use-settled.ts";
import {
  guessMapping,
  guessMappings,
  mappingEdits,
  type RoleMapping,
  shapeIn,
} from "./role-mapping.ts";
import { needsOf } from "./needs.ts";
import { RoleColumns } from "./role-columns.tsx";
import { trialOf } from "./trial.ts";
import styles from "./roles.module.css";

const STARTER = { value: "", label: "The starter table" };

interface RolesDialogProps {
  readonly model: Model;
  /** The game's sample project, which shows what each role needs and fills those left open. */
  readonly starters: Project;
}

/** Maps a game's own tables and columns onto a built-in model, and tries the model on them. */
export default function RolesDialog({ model, starters }: RolesDialogProps) {
  const project = useProject();
  const needs = useMemo(() => needsOf(starters, model), [starters, model]);
  const [first] = useState(() => guessMappings(project, needs));
  const [mappings, setMappings] = useState(first);
  const [need, setNeed] = useState(needs.find(({ role }) => first[role]) ?? needs[0]!);
  const mapping = mappings[need.role];
  const change = (next: RoleMapping | undefined) => setMappings({ ...mappings, [need.role]: next });
  const trial = useOutcome(project, trialOf, starters, model, useSettled(mappings));
  const objection =
    trial.status === "failed"
      ? describeProblem(trial.problems[0]!, project)
      : trial.status === "ready" && trial.value;
  const tables = optionsOf(
    project.directory.filter(({ name, kind }) => kind !== "study" && shapeIn(project, name)),
  );

  const assumed = Object.values(mappings).flatMap((each) =>
    Object.entries(each?.sources ?? {}).flatMap(([name, source]) =>
      "formula" in source ? name : [],
    ),
  );

  function submit(): void {
    const plan = (current: Project) => mappingEdits(current, starters, model, mappings);
    if (commit(`Choose the tables for ${model.label}`, plan)) closeDialog();
  }

  return (
    <FormDialog
      title={`Your tables in ${model.label}`}
      description="Say which of your tables and columns the model should read. Your files stay as they are."
      width={820}
      verb="Use these tables"
      isEdited={mappings !== first}
      seemsInvalid={trial.status === "failed"}
      onSubmit={submit}
    >
      <div className={styles.panes}>
        <ul aria-label="Tables that the model needs" className={styles.roles}>
          {needs.map((each) => (
            <li key={each.role}>
              <button type="button" aria-current={each === need} onClick={() => setNeed(each)}>
                {each.role}{" "}
                <small data-own={mappings[each.role] !== undefined}>
                  {mappings[each.role]?.table ?? "starter"}
                </small>
              </button>
            </li>
          ))}
        </ul>
        <section key={need.role} aria-label={need.role} tabIndex={0} className={styles.role}>
          <SelectField
            label={`Table for ${need.role}`}
            help={need.note}
            value={mapping?.table ?? STARTER.value}
            // A starter cannot be copied in under a name that is taken.
            options={listingOf(project, need.role) ? tables : [STARTER, ...tables]}
            onChange={(table) => change(table ? guessMapping(project, need, table) : undefined)}
          />
          <RoleColumns {...{ project, need, mapping }} onChange={change} />
        </section>
      </div>
      <p role="status" className={styles.verdict} data-accepted={!objection}>
        {objection || (
          <>
            <CircleCheck aria-hidden /> {model.label} accepts these tables.
            {assumed.length > 0 && ` Check the values that stand in for ${listOfNames(assumed)}.`}
          </>
        )}
      </p>
    </FormDialog>
  );
}
