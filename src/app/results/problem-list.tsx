import { CircleAlert, TriangleAlert } from "lucide-react";
import type { Place, Problem } from "../../core/table/index.ts";
import { countOf } from "../../core/text/index.ts";
import { placeText } from "../state/place-text.ts";
import { useRevealShown, useShownProject } from "../state/reveal.ts";
import { LinkButton } from "../ui/button.tsx";
import styles from "./problem-list.module.css";

/** Opens a message. A button wraps as one box, so a colon outside it would start the next line. */
function PlaceLink({ place }: { readonly place: Place }) {
  const [shownProject, reveal] = [useShownProject(), useRevealShown()];
  // A place such as "The address" is named as a file is, and leads nowhere.
  if ("file" in place && !place.file.includes(".")) return `${place.file}:`;
  return (
    <LinkButton onClick={() => reveal(place)}>
      {placeText(place, shownProject())}
      <span aria-hidden>:</span>
    </LinkButton>
  );
}

export function SeverityIcon({ severity }: { readonly severity: Problem["severity"] }) {
  return severity === "warning" ? (
    <TriangleAlert role="img" aria-label="Warning" className={styles.warning} />
  ) : (
    <CircleAlert role="img" aria-label="Error" className={styles.error} />
  );
}

interface ProblemListProps {
  readonly problems: readonly Problem[];
  /** Those past it are only counted. */
  readonly limit?: number;
}

/** Problems, each leading to its place. */
export function ProblemList({ problems, limit = Infinity }: ProblemListProps) {
  return (
    <ul className={styles.list}>
      {problems.slice(0, limit).map(({ place, message, severity }, index) => (
        <li key={index}>
          <SeverityIcon severity={severity} />
          <span>
            <PlaceLink place={place} /> {message}
          </span>
        </li>
      ))}
      {problems.length > limit && (
        <li className={styles.more}>and {countOf(problems.length - limit, "more problem")}</li>
      )}
    </ul>
  );
}
