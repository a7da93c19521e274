import {
  duplicateRowsInSteps,
  removeRowsInSteps,
} from "../../../src/core/project/gestures/rows.ts";
import { finished } from "../../../src/core/table/steps.ts";

export const duplicateRows = (...given) => finished(duplicateRowsInSteps(...given));

export const removeRows = (...given) => finished(removeRowsInSteps(...given));
