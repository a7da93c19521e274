import type { CellAddress } from "../../core/table/problem.ts";
import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";

const RankingDialog = lazy(() => import("./ranking-dialog.tsx"));

export type Asked = { readonly target: number } | { readonly cell: CellAddress };

/** Ranks the cells behind a target, by its position in `workbench.json`, or behind a computed cell. */
export function openRanking(asked: Asked): void {
  openDialog(<RankingDialog asked={asked} />);
}
