export { boundsOf, type TargetRequest, targetValues } from "./target-values.ts";
export {
  type GroupVerdict,
  isClose,
  isFailing,
  judge,
  judgeEntry,
  type Judgement,
  judgeTarget,
  targetName,
  type Verdict,
  VERDICTS,
} from "./verdicts.ts";
export {
  figureText,
  groupTexts,
  rangeText,
  tallyText,
  VERDICT_WORDS,
  verdictName,
  worstFirst,
} from "./wording.ts";
