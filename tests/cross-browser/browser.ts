/** One page of a browser that Playwright cannot drive. */
export interface Browser {
  /** What the page has thrown, or logged as an error. */
  readonly errors: string[];
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the expression's value, awaited. */
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** A line break presses Enter. */
  type(text: string): Promise<unknown>;
  pressWithControl(key: string): Promise<unknown>;
  close(): Promise<unknown>;
}
