import { useMemo, useState } from "react";
import { useParameter } from "../../../app/state/address.ts";
import type { City, Contract } from "../model/parts/city.ts";
import { colouringByMeasure, colouringByType } from "./scenes/colouring.ts";
import { focusIn } from "./focus.ts";
import { mapScene } from "./scenes/map-scene.ts";
import { looksTheSame, networkScene } from "./scenes/network-scene.ts";
import { usePalette } from "./scenes/palette.ts";

/** The place that the address names, drawn edited and saved. An edit keeps the saved drawing. */
export function useScenes(city: City, saved: City | undefined) {
  const palette = usePalette();
  const focus = focusIn(city, useNumber("area"), useNumber("contract"));
  const { area, contract } = focus;
  const asSaved = saved && focusIn(saved, area?.number, contract?.number);
  const [savedArea, savedContract] = [asSaved?.area, asSaved?.contract];
  const nodeNumber = useNumber("node");
  const node = contract?.nodes[nodeNumber] ? nodeNumber : undefined;
  const colour = useParameter("colour");

  const byType = useMemo(() => colouringByType(palette), [palette]);
  const byMeasure = useMemo(() => {
    const areas = area ? [area, savedArea ?? area] : [...city.areas, ...(saved?.areas ?? [])];
    return colouringByMeasure(colour, areas, area !== undefined, palette);
  }, [area, savedArea, city, saved, colour, palette]);
  const colouring = byMeasure ?? byType;

  const scene = useMemo(
    () =>
      area && contract
        ? networkScene(area, contract, palette, node)
        : mapScene(city, palette, { colouring, inside: area, saved }),
    [area, contract, node, city, saved, colouring, palette],
  );
  // The edits may have added the contract, and then there is nothing saved to draw.
  const isNew = contract !== undefined && savedContract === undefined;
  const savedScene = useMemo(() => {
    if (!saved || isNew) return undefined;
    return savedArea && savedContract
      ? networkScene(savedArea, savedContract, palette)
      : mapScene(saved, palette, { colouring, inside: savedArea });
  }, [saved, isNew, savedArea, savedContract, colouring, palette]);

  // Once a network has differed, its pair stays, so that the layout does not jump from edit to edit.
  const [paired, setPaired] = useState<Contract>();
  const isUnpaired = contract && savedContract && savedContract !== paired;
  if (isUnpaired && !looksTheSame(contract, savedContract)) setPaired(savedContract);
  const isChanged = saved !== undefined && (!savedContract || savedContract === paired);

  const savedFocus = isNew ? undefined : asSaved;
  return { focus, savedFocus, node, colouring, scene, savedScene, isChanged };
}

/** NaN, which names nothing, for a parameter that is absent or not a number. */
function useNumber(name: string): number {
  return Number(useParameter(name) || NaN);
}
