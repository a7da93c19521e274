import { useMemo, useState } from "react";
import type { Project } from "../../core/project/index.ts";
import { axisNameFor } from "../formula/stats/relations.ts";
import { useOpenTable } from "../state/open-table.ts";
import { useProject } from "../state/workspace.ts";
import {
  type Answers,
  Interview,
  likeliestStarter,
  type Question,
  type Starter,
} from "./interview.ts";

export type InterviewState<Plan> = ReturnType<typeof useInterview<Plan>>;

/** The chosen starter, the designer's answers to it, and the plan that those give. */
export function useInterview<Plan>(
  starters: readonly Starter<Plan>[],
  fallback: Starter<Plan>,
  freeNameIn: (project: Project, wanted: string) => string,
) {
  const project = useProject();
  const openTable = useOpenTable();
  const [starter, choose] = useState(
    () => likeliestStarter(starters, project, openTable) ?? fallback,
  );
  const [answers, setAnswers] = useState<Answers>(new Map());
  const [typedName, setName] = useState<string>();
  const nameOr = (usual: string) => typedName ?? freeNameIn(project, usual);
  const name = nameOr(starter.name);

  const { plan, questions } = useMemo(() => {
    const interview = new Interview(project, answers, openTable);
    return { plan: starter.plan(interview, name.trim()), questions: interview.questions };
  }, [project, answers, openTable, starter, name]);

  return {
    starters,
    starter,
    choose,
    name,
    setName,
    /** The name that was typed, or else a free one like `usual`. */
    nameOr,
    plan,
    questions,
    unanswered: questions.filter(({ fault }) => fault !== undefined),
    answer: ({ key }: Question, text: string) => setAnswers((old) => new Map(old).set(key, text)),
    isEdited: answers.size > 0 || typedName !== undefined,
    /** For starting from scratch: a row of the open table, as a sheet's axes or a simulation's inputs. */
    openRow: openTable === undefined ? {} : { [axisNameFor(openTable)]: openTable },
  };
}
