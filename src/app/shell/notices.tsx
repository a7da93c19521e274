import { CircleAlert, CircleCheck, Info, X } from "lucide-react";
import { Button } from "../ui/button.tsx";
import { dismiss, useNotices } from "../ui/notices.ts";
import styles from "./shell.module.css";

const ICONS = { info: Info, success: CircleCheck, error: CircleAlert };

export function Notices() {
  return (
    <section className={styles.notices} aria-label="Notices" aria-live="polite">
      {useNotices().map(({ id, text, tone }) => {
        const Icon = ICONS[tone];
        return (
          <div key={id} role={tone === "error" ? "alert" : "status"} data-tone={tone}>
            <Icon aria-hidden />
            <p>{text}</p>
            <Button look="quiet" icon={X} aria-label="Dismiss" onClick={() => dismiss(id)} />
          </div>
        );
      })}
    </section>
  );
}
