import { Square } from "lucide-react";
import { Button } from "./button.tsx";
import { ProgressBar } from "./message.tsx";
import styles from "./message.module.css";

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
      <span>{label}</span>
      {onStop && (
        <Button icon={Square} onClick={onStop}>
          Stop
        </Button>
      )}
    </span>
  );
}
