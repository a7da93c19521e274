import { Dices } from "lucide-react";
import type { PropsWithChildren } from "react";
import type { Model } from "../../core/model/index.ts";
import { navigate } from "../state/address.ts";
import { IconButton } from "../ui/button.tsx";
import { TextInput } from "../ui/fields.tsx";
import { PinnedSeeds } from "./pinned-seeds.tsx";
import { useSeed } from "./use-model.ts";
import styles from "./preview.module.css";

/** Any children take the place of the usual pins. */
export function SeedControl({ model, children }: PropsWithChildren<{ readonly model: Model }>) {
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
