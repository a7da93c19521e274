import { mergeEdits, type Project, type StoredEdit } from "../../core/project/index.ts";
import { orUndefined } from "../../core/table/index.ts";
import { countOf, formatChange } from "../../core/text/index.ts";
import { type ChangeLine, changeLines } from "../changes/change-lines.ts";
import { conflictLine } from "../changes/conflict-lines.ts";
import { ImpactOf } from "../impact/impact-list.tsx";
import { WhenReady } from "../results/when-ready.tsx";
import { reviseProposal } from "../state/proposal.ts";
import { type Proposal, proposedProject } from "../state/proposed-project.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { useProject } from "../state/workspace.ts";
import { Checkbox } from "../ui/fields.tsx";
import styles from "./proposal.module.css";

const EDITS_SHOWN = 200;

interface DescribedEdit {
  readonly edit: StoredEdit;
  readonly line: ChangeLine;
  /** Why it cannot be ticked. */
  readonly note: string | undefined;
}

/** Each listed edit against what the designer has now. One that cannot be taken says why. */
function describeEach(start: Project, edits: readonly StoredEdit[]): DescribedEdit[] {
  let project = start;
  return edits.slice(0, EDITS_SHOWN).map((edit) => {
    const merged = orUndefined(() => mergeEdits(project, [edit]));
    const [conflict] = merged?.conflicts ?? [];
    const forced = conflict
      ? orUndefined(() => mergeEdits(project, [edit], { overrule: true }))
      : merged;
    project = merged?.project ?? project;
    const [line] = forced ? changeLines(forced.project, forced.edits) : [];
    if (line) {
      const note = conflict && "Left out, to keep your change";
      return { edit, line, note };
    }
    const reason = conflict?.reason ?? "it could not be read";
    const { where, what, was, yours } = conflictLine({ edit, reason }, project);
    const note = merged && !conflict ? "You have this already" : `Can’t be applied: ${reason}`;
    return { edit, line: { where, what, before: was, after: yours }, note };
  });
}

/** A proposal's edits, to tick, and what the ticked ones would move. */
export function ProposalReview({ proposal }: { readonly proposal: Proposal }) {
  const project = useProject();
  const outcome = useOutcome(project, describeEach, proposal.edits);
  const unlisted = proposal.edits.length - EDITS_SHOWN;
  const isOverOwn = !proposal.standsAlone && project !== project.saved;
  return (
    <div className={styles.review}>
      <WhenReady outcome={outcome} subject="these edits">
        {(described) => (
          <ul className={styles.list} aria-label="Edits">
            {described.map((each, index) => (
              <li key={index}>
                <EditLine {...each} declined={proposal.declined} />
              </li>
            ))}
            {unlisted > 0 && <li>and {countOf(unlisted, "more edit")}</li>}
          </ul>
        )}
      </WhenReady>
      <ImpactOf
        project={proposedProject(project, proposal)}
        heading={isOverOwn ? "What they and your own edits would move" : "What they would move"}
      />
    </div>
  );
}

type EditLineProps = DescribedEdit & Pick<Proposal, "declined">;

function EditLine({ edit, line, note, declined }: EditLineProps) {
  const label = `${line.where} · ${line.what}`;
  const change = line.share !== undefined && formatChange(line.share, "%");
  function tick(isTaken: boolean): void {
    const others = [...declined].filter((other) => other !== edit);
    reviseProposal({ declined: new Set(isTaken ? others : [...others, edit]) });
  }
  return (
    <>
      {note ? (
        <span>{label}</span>
      ) : (
        <Checkbox label={label} checked={!declined.has(edit)} onChange={tick} />
      )}
      <span className={styles.values}>
        {[line.before, line.after].filter((side) => side !== undefined).join(" → ")}
      </span>
      <small>{note ?? change}</small>
    </>
  );
}
