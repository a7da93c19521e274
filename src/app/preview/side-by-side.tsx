import type { ReactNode } from "react";
import { Badge } from "../ui/message.tsx";
import styles from "./preview.module.css";

interface SideBySideProps {
  /** Left out when there is nothing to compare. */
  readonly saved?: ReactNode;
  readonly children: ReactNode;
}

/** The edited picture, with the saved one beside it, or above it in a tall pane. */
export function SideBySide({ saved, children }: SideBySideProps) {
  return (
    <div className={styles.pairFrame}>
      <div className={styles.pair}>
        {saved && (
          <figure>
            <figcaption>
              <Badge>Saved</Badge>
            </figcaption>
            {saved}
          </figure>
        )}
        <figure>
          {saved && (
            <figcaption>
              <Badge tone="changed">Edited</Badge>
            </figcaption>
          )}
          {children}
        </figure>
      </div>
    </div>
  );
}
