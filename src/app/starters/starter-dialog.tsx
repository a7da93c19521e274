import { SquareDashed } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import type { Starter } from "./interview.ts";
import { UnreadTables } from "./unread-tables.tsx";
import type { InterviewState } from "./use-interview.ts";
import styles from "./starters.module.css";

interface StarterDialogProps<Plan> {
  readonly interview: InterviewState<Plan>;
  readonly noun: "sheet" | "simulation";
  readonly description: string;
  /** In pixels. */
  readonly width: number;
  readonly sideActions: ReactNode;
  /** The card that leaves the starters for an empty editor. */
  readonly blank: Pick<CardProps, "summary" | "onClick">;
  /** The button that takes the plan into the editor. */
  readonly edit: { readonly label: string; readonly onClick: () => void };
  /** Disables the main button, but leaves `onCreate` to judge the latest typing, as this may lag. */
  readonly seemsInvalid: boolean;
  readonly onCreate: () => void;
  /** The questions, and a preview of the plan. */
  readonly children: ReactNode;
}

/** Offers the starters for a new sheet or simulation. */
export function StarterDialog<Plan>(props: StarterDialogProps<Plan>) {
  const { interview, noun, sideActions, blank, edit, seemsInvalid, onCreate, children, ...rest } =
    props;
  const isAnswered = interview.unanswered.length === 0;
  return (
    <Dialog
      {...rest}
      title={`New ${noun}`}
      isEdited={interview.isEdited}
      onSubmit={() => isAnswered && onCreate()}
      sideActions={
        <>
          {sideActions}
          <UnreadTables />
        </>
      }
      actions={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button disabled={!isAnswered} onClick={edit.onClick}>
            {edit.label}
          </Button>
          <Button look="primary" type="submit" disabled={!isAnswered || seemsInvalid}>
            Create {noun}
          </Button>
        </>
      }
    >
      <div className={styles.starters} role="group" aria-label="Starters">
        {interview.starters.map((starter) => (
          <Card
            key={starter.label}
            {...starter}
            isChosen={starter === interview.starter}
            onClick={() => interview.choose(starter)}
          />
        ))}
        <Card label="From scratch" icon={SquareDashed} {...blank} />
      </div>
      {children}
    </Dialog>
  );
}

interface CardProps extends Pick<Starter<unknown>, "label" | "summary" | "icon"> {
  readonly isChosen?: boolean;
  readonly onClick: () => void;
}

function Card({ label, summary, icon: Icon, isChosen, onClick }: CardProps) {
  return (
    <button type="button" aria-pressed={isChosen} autoFocus={isChosen} onClick={onClick}>
      <Icon aria-hidden />
      <strong>{label}</strong>
      <span>{summary}</span>
    </button>
  );
}
