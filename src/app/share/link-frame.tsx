import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./share.module.css";

export interface LinkFrameProps {
  readonly icon: LucideIcon;
  readonly tone: "plain" | "success" | "warning" | "danger";
  readonly headline: string;
  readonly detail?: ReactNode;
  /** The buttons. */
  readonly children?: ReactNode;
}

export function LinkFrame({ icon: Icon, tone, headline, detail, children }: LinkFrameProps) {
  return (
    <section className={styles.banner} data-tone={tone} aria-label="Link">
      <p role={tone === "danger" ? "alert" : "status"}>
        <Icon aria-hidden />
        <span>
          <strong>{headline}</strong> {detail}
        </span>
      </p>
      <div>{children}</div>
    </section>
  );
}
