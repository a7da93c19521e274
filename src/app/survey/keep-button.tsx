import { BookmarkPlus } from "lucide-react";
import { declareStudy, freeStudyName, type Survey } from "../../core/analysis/index.ts";
import type { StudyDeclaration } from "../../core/project/index.ts";
import { navigate } from "../state/address.ts";
import { commit } from "../state/history.ts";
import { currentProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { notify } from "../ui/notices.ts";
import styles from "./survey.module.css";

export function KeepButton({ survey, study }: { survey: Survey; study: StudyDeclaration }) {
  function keep(): void {
    const name = freeStudyName(currentProject(), survey);
    if (!commit("Keep as a study", (project) => declareStudy(project, name, study))) return;
    navigate({ table: name });
    notify(`Kept as the study ${name}. Chart a column or set a target on it from its menu.`);
  }
  return (
    <Button look="quiet" icon={BookmarkPlus} className={styles.keep} onClick={keep}>
      Keep as a study
    </Button>
  );
}
