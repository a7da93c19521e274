import { TriangleAlert } from "lucide-react";
import type { Dropped } from "../../core/analysis/targets/grouping.ts";
import { countOf } from "../ui/format.ts";
import { PlaceLink } from "../ui/problem-list.tsx";
import styles from "./targets.module.css";

export function DroppedRows({ dropped: { count, cause } }: { readonly dropped: Dropped }) {
  return (
    <p className={styles.dropped}>
      <TriangleAlert aria-hidden />
      <span>
        {countOf(count, "row")} dropped for errors. <PlaceLink place={cause.place} />{" "}
        {cause.message}
      </span>
    </p>
  );
}
