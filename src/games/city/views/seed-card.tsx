import type { SeedCardProps } from "../../../app/state/plugins.ts";
import { useCardRun } from "../../../app/survey/seed-tray.tsx";
import { cityModel } from "../model/city-model.ts";
import { CityThumbnail } from "./seed-gallery.tsx";

export default function CitySeedCard(props: SeedCardProps) {
  const outcome = useCardRun(cityModel, props);
  if (outcome?.status !== "ready") return null;
  return (
    <CityThumbnail
      run={outcome.value}
      isCurrent={false}
      detail={props.remark}
      address={{ view: "city" }}
    />
  );
}
