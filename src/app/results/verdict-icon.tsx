import { CircleCheck, CircleDashed, CircleHelp, CircleX, TriangleAlert } from "lucide-react";
import { type Verdict, VERDICT_WORDS } from "../../core/analysis/index.ts";
import styles from "./results.module.css";

const ICONS = {
  inside: CircleCheck,
  close: CircleHelp,
  closeOutside: CircleHelp,
  outside: CircleX,
  error: TriangleAlert,
};

/** With no verdict it shows that one is awaited. */
export function VerdictIcon({ verdict }: { readonly verdict: Verdict | undefined }) {
  const Icon = verdict ? ICONS[verdict] : CircleDashed;
  return (
    <Icon
      role="img"
      aria-label={verdict ? VERDICT_WORDS[verdict] : "running"}
      className={styles.verdict}
      data-verdict={verdict}
    />
  );
}
