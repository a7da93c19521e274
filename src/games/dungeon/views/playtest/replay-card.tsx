import { Play } from "lucide-react";
import { navigate } from "../../../../app/state/address.ts";
import type { SeedCardProps } from "../../../../app/state/plugins.ts";
import styles from "./replay-card.module.css";

export default function ReplayCard({ seed, remark }: SeedCardProps) {
  const open = () => navigate({ seed, view: "playtest", playtest: "replay", replay: undefined });
  return (
    <li>
      <button type="button" onClick={open}>
        <Play role="img" aria-label="Replay" className={styles.icon} /> <strong>{seed}</strong>{" "}
        <small>{remark}</small>
      </button>
    </li>
  );
}
