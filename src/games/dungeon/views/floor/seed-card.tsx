import { navigate } from "../../../../app/state/address.ts";
import type { SeedCardProps } from "../../../../app/state/plugins.ts";
import { useCardRun } from "../../../../app/survey/seed-tray.tsx";
import { floorModel } from "../../floor/floor-model.ts";
import { FloorCard } from "./galleries.tsx";

export default function FloorSeedCard(props: SeedCardProps) {
  const outcome = useCardRun(floorModel, props);
  if (!outcome) return null;
  const { width = 1, height = 1 } = outcome.status === "ready" ? outcome.value.floor : {};
  return (
    <FloorCard
      title={props.seed}
      outcome={outcome}
      span={Math.max(width, height)}
      describe={() => props.remark}
      isCurrent={false}
      onOpen={() => navigate({ seed: props.seed, view: "floor", floor: undefined })}
    />
  );
}
