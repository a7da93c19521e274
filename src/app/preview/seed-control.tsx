import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import type { Model } from "../../core/model/index.ts";
import { navigate } from "../state/address.ts";
import { IconButton } from "../ui/button.tsx";
import { TextInput } from "../ui/fields.tsx";
import { PinnedSeeds } from "./pinned-seeds.tsx";
import { useSeed } from "./use-model.ts";
import styles from "./preview.module.css";

interface SeedControlProps {
  readonly model: Model;
  /** Takes the place of the usual pins. */
  readonly children?: ReactNode;
}

export function SeedControl({ model, children }: SeedControlProps) {
  const seed = useSeed();
  return (
    <div className={styles.seed}>
      <label>
        Seed
        <TextInput
          value={seed}
          size={12}
          onChange={(event) => navigate({ seed: event.target.value }, { sliding: true })}
        />
      </label>
      <IconButton
        icon={Dices}
        label="Another seed"
        onClick={() => navigate({ seed: String(Math.floor(Math.random() * 1e6)) })}
      />
      {children ?? <PinnedSeeds model={model} seed={seed} />}
    </div>
  );
}
