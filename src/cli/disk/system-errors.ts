import { causeOf } from "../../core/project/index.ts";
import { fail } from "../../core/table/index.ts";

const CAUSES = new Map([
  ["ENOENT", "there is no such file"],
  ["EACCES", "you have no permission for it"],
  // Windows says this of a file that is open in Excel.
  ["EPERM", "it is open in another program, or you have no permission for it"],
  ["EBUSY", "it is open in another program"],
  ["EROFS", "its disk is read-only"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "your share of the disk is used up"],
  ["EFBIG", "it is too big for this disk"],
  ["EISDIR", "it is a folder"],
  ["ENOTDIR", "part of its path is a file"],
  ["ENAMETOOLONG", "its name is too long"],
  ["ELOOP", "it is a link that leads back to itself"],
]);

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Undefined for an operation that throws. It is for those whose failure needs no report. */
export function quietly<Value>(operation: () => Value): Value | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

/** Stops the command if an operation on `file` throws, with `opening` before the cause. */
export function orFail<Value>(file: string, opening: string, operation: () => Value): Value {
  try {
    return plainly(operation);
  } catch (error) {
    return fail({ file }, `${opening}${causeOf(error)}.`);
  }
}

/** Runs a file operation, and gives its failure a cause in a designer's words. */
export function plainly<Value>(operation: () => Value): Value {
  try {
    return operation();
  } catch (error) {
    throw new Error(CAUSES.get(codeOf(error)) ?? causeOf(error), { cause: error });
  }
}
