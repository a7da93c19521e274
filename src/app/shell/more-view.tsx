import { PackagePlus } from "lucide-react";
import { navigate } from "../state/address.ts";
import type { GameTab } from "../state/plugins.ts";
import { Button } from "../ui/button.tsx";
import { Message } from "../ui/message.tsx";
import styles from "./more-view.module.css";

/** The views that a project has no tables for. Each, once opened, offers ways to get them. */
export function ViewOffers({ tabs }: { readonly tabs: readonly GameTab[] }) {
  if (tabs.length === 0) return <Message title="This project has every view" />;
  return (
    <Message icon={PackagePlus} title="Add a view">
      <p>Each runs on starter tables or on your own.</p>
      <ul className={styles.offers}>
        {tabs.map(({ name, label, icon, model }) => (
          <li key={name}>
            <Button icon={icon} onClick={() => navigate({ view: name })}>
              {label}
            </Button>
            {model.note}
          </li>
        ))}
      </ul>
    </Message>
  );
}
