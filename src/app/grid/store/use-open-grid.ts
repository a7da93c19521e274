import { useSyncExternalStore } from "react";
import { type Grid, useGrids } from "./grid.ts";

function followOpenGrid(onChange: () => void): () => void {
  let leaveGrid = useGrids.getState().open?.store.subscribe(onChange);
  const leaveGrids = useGrids.subscribe(({ open }) => {
    leaveGrid?.();
    leaveGrid = open?.store.subscribe(onChange);
    onChange();
  });
  return () => {
    leaveGrid?.();
    leaveGrids();
  };
}

/** Reads from the table pane's grid, and draws again only when what was read changes. */
export function useOpenGrid<Value>(read: (grid: Grid | undefined) => Value): Value {
  return useSyncExternalStore(followOpenGrid, () => read(useGrids.getState().open));
}
