import { CircleAlert, TriangleAlert } from "lucide-react";
import { describePlace } from "../../core/project/describe.ts";
import type { Problem } from "../../core/table/problem.ts";
import { reveal } from "../state/reveal.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { LinkButton } from "./button.tsx";
import styles from "./problem-list.module.css";

/** Problems, each leading to its place. */
export function ProblemList({ problems }: { readonly problems: readonly Problem[] }) {
  const project = usePreviewProject();
  return (
    <ul className={styles.list}>
      {problems.map(({ place, message, severity }, index) => (
        <li key={index}>
          {severity === "warning" ? (
            <TriangleAlert role="img" aria-label="Warning" className={styles.warning} />
          ) : (
            <CircleAlert role="img" aria-label="Error" className={styles.error} />
          )}
          <span>
            <LinkButton onClick={() => reveal(place)}>{describePlace(place, project)}</LinkButton>:{" "}
            {message}
          </span>
        </li>
      ))}
    </ul>
  );
}
