import { TriangleAlert } from "lucide-react";
import type { Dropped } from "../../core/analysis/targets/grouping.ts";
import { describePlace } from "../../core/project/describe.ts";
import { reveal } from "../state/reveal.ts";
import { currentProject } from "../state/workspace.ts";
import { LinkButton } from "../ui/button.tsx";
import { countOf } from "../ui/format.ts";
import styles from "./targets.module.css";

export function DroppedRows({ dropped: { count, cause } }: { readonly dropped: Dropped }) {
  return (
    <p className={styles.dropped}>
      <TriangleAlert aria-hidden />
      <span>
        {countOf(count, "row")} dropped for errors.{" "}
        <LinkButton onClick={() => reveal(cause.place)}>
          {describePlace(cause.place, currentProject())}
        </LinkButton>
        : {cause.message}
      </span>
    </p>
  );
}
