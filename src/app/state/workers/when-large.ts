import {
  chartOf,
  judge,
  slidersOf,
  suggestChart,
  suggestCharts,
} from "../../../core/analysis/index.ts";
import {
  COLUMN_CHECKS,
  filteredRows,
  firstChangesOf,
  sheetValues,
} from "../../../core/project/index.ts";
import { evidenceOf } from "../../../core/share/index.ts";
import { largeDraftOf } from "./large-draft.ts";
import { sharedLinkOf } from "./shared-link.ts";

/** How the page and its workers deal with a large project. */
export const WHEN_LARGE = {
  /** The queries that leave the page for a worker once they meet a large table, sheet or study. */
  offloaded: [
    sheetValues,
    filteredRows,
    chartOf,
    slidersOf,
    suggestChart,
    suggestCharts,
    judge,
    firstChangesOf,
    largeDraftOf,
    evidenceOf,
    sharedLinkOf,
    ...COLUMN_CHECKS,
  ],
  /** Seventeen columns of half a million rows, which is what an edit of such a sheet reads. */
  bytesKept: 68e6,
};
