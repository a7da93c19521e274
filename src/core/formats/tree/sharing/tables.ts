import {
  memoize,
  pristine,
  type Revision,
  type SourceTable,
  type Steps,
} from "../../../table/index.ts";
import type { EditedTable, ParsedText, TextTable } from "../../format.ts";
import type { SpanTree } from "../span-tree.ts";
import { isTreeTable, type TreeTable } from "../table.ts";
import { followShared } from "./follow.ts";
import { withSharedEdited } from "./write.ts";

/** What a syntax adds to the handling of shared values. */
interface SharingRules {
  /** Refuses the edits that would break what is shared. */
  readonly check: (saved: TreeTable, revision: Revision) => void;
  /** Writes what is left once the shared values have been replaced. */
  readonly writeOwn: (saved: TreeTable & TextTable, edited: EditedTable) => Steps<string>;
}

/** A file's tables, with each edit of a shared or inherited value carried to the cells that show it. */
export function withSharing(
  tree: SpanTree,
  parsed: ParsedText,
  { check, writeOwn }: SharingRules,
): ParsedText {
  const ownWriter = memoize((saved: TreeTable & TextTable): TextTable => ({
    ...saved,
    write: (edited) => writeOwn(saved, edited),
  }));
  function savedOf({ source }: Revision) {
    const saved = parsed.open(source.part);
    if (!isTreeTable(saved)) throw new Error(`${tree.file} has no table "${source.part}".`);
    return saved;
  }
  return {
    ...parsed,
    open(part) {
      const saved = parsed.open(part);
      return isTreeTable(saved) ? ownWriter(saved) : saved;
    },
    settle(revisions, earlier) {
      const tables = revisions.map((revision, index) => ({
        saved: savedOf(revision),
        revision,
        before: earlier[index] ?? pristine(revision.source),
      }));
      const edited = tables.filter(({ revision, before }) => revision !== before);
      for (const { saved, revision } of edited) check(saved, revision);
      // A nested list is also some columns of its parent, and only one of the two may be edited.
      const apart = tables.filter(
        ({ saved }) => !edited.some((each) => holds(saved.table, each.saved.table)),
      );
      return followShared(tree, apart);
    },
    writeShared(edited) {
      const tables = edited.map((each) => ({ saved: savedOf(each.revision), edited: each }));
      for (const each of tables) check(each.saved, each.edited.revision);
      return withSharedEdited(tree, tables);
    },
  };
}

function holds(parent: SourceTable, { part }: SourceTable): boolean {
  return part !== parent.part && (parent.part === "" || part.startsWith(`${parent.part}.`));
}
