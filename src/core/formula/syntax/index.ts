export { FormulaError, orFormulaError, type Span } from "./formula-error.ts";
export { LIMITS, Visits } from "./limits.ts";
export { checkLength, FormulaParser, parseFormula, tooDeep } from "./parse.ts";
export { didYouMean, nearestName } from "./suggest.ts";
export {
  type BinaryOperator,
  type CallNode,
  isPlainName,
  type NameNode,
  PRECEDENCE,
  type Segment,
  type SyntaxNode,
  writeLiteral,
  writeName,
  writePath,
} from "./syntax.ts";
export { isName, type Token, tokenize, tokenizer, unquote } from "./tokenize.ts";
export { addressAdvice, ourNameFor } from "./foreign-functions.ts";
