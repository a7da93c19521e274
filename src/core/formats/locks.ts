/** Refuses every change of a table's rows, if there is a reason to. */
export function rowLocks(reason: string | undefined) {
  return { addRows: reason, removeRows: reason, moveRows: reason };
}

/** Refuses every change of a table's columns. */
export function columnLocks(reason: string) {
  return { addColumns: reason, removeColumns: reason, renameColumns: reason, moveColumns: reason };
}
