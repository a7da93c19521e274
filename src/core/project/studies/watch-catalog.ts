import {
  type Catalog,
  type ColumnAddress,
  fingerprintOf,
  getOrMake,
  valuesFingerprint,
} from "../../table/index.ts";

/** A catalog that notes what is read through it. */
export function watchCatalog(watched: Catalog) {
  /** By the call, the way to sum up what it gave. */
  const reads = new Map<string, () => unknown>();
  const columns: ColumnAddress[] = [];
  function noting<Args extends string[], Result>(
    method: string,
    read: (...args: Args) => Result,
    contentOf: (result: Result) => unknown = (result) => result,
  ) {
    return (...args: Args): Result => {
      const result = read(...args);
      getOrMake(reads, `${method}\0${args.join("\0")}`, () => () => contentOf(result));
      return result;
    };
  }
  const readValues = (table: string, column: string) => {
    if (!reads.has(`values\0${table}\0${column}`)) columns.push({ table, column });
    return watched.values(table, column);
  };
  const catalog: Catalog = {
    ...watched,
    shape: noting("shape", (name: string) => watched.shape(name)),
    formula: noting("formula", (name: string) => watched.formula(name)),
    values: noting("values", readValues, valuesFingerprint),
    link: noting(
      "link",
      (table: string, column: string) => watched.link(table, column),
      (link) => link && [link.table, link.rows.join()],
    ),
  };
  const fingerprint = () => fingerprintOf([...reads].map(([call, content]) => [call, content()]));
  return { catalog, columns, fingerprint };
}
