/** Offsets into a formula's source. The end is not included. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A formula that cannot be computed for any row. Trouble in one row is an `ErrorValue`. */
export class FormulaError extends Error implements Span {
  readonly start: number;
  readonly end: number;
  /** Text to put in place of the span. */
  readonly suggestion: string | undefined;

  constructor(message: string, { start, end }: Span, suggestion?: string) {
    super(message);
    this.name = "FormulaError";
    this.start = start;
    this.end = end;
    this.suggestion = suggestion;
  }
}

export function orFormulaError<Result>(read: () => Result): Result | FormulaError {
  try {
    return read();
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}
