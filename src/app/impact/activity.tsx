import { Square } from "lucide-react";
import { Button } from "../ui/button.tsx";
import { ProgressBar } from "../ui/message.tsx";
import styles from "./impact.module.css";

interface ActivityProps {
  readonly label: string;
  readonly share?: number | undefined;
  readonly onStop?: (() => void) | undefined;
}

/** Work that is going on, in one line. */
export function Activity({ label, share, onStop }: ActivityProps) {
  return (
    <span className={styles.activity}>
      <ProgressBar label={label} share={share} />
      {label}
      {onStop && (
        <Button icon={Square} onClick={onStop}>
          Stop
        </Button>
      )}
    </span>
  );
}
