export { linesOf, type QuantityPoints, sweepQuantity } from "./quantity-sweep.ts";
export { scaleOfCell, stopsAcross, type SweepRange, type SweepScale } from "./span.ts";
export {
  metricPoints,
  planSweep,
  type SweepPlan,
  sweepSurvey,
  type SweptSurvey,
} from "./survey-sweep.ts";
export { sweepStudy } from "./sweep-study.ts";
