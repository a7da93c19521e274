import type { CellNote, JsonPath, SourceTable } from "../../table/index.ts";
import type { TablePlacement } from "./placement.ts";
import type { SpanTree, TreeNode } from "./span-tree.ts";

/** All that differs between formats of nested records. Finding and editing their tables is shared. */
export interface Syntax {
  /**
   * Adds the values in `tree.text` to the tree: a whole file's, or those of one record's span.
   * A record's tree has an `origin`, and leaves out the values that are only implied.
   */
  parse(tree: SpanTree, isRecord: boolean): void;
  /** A string's content, from its text in the file. */
  unquote(source: string): string;
  /** The way to write in the style of this file. */
  writerFor(text: string): SyntaxWriter;
  /** The tables of a file whose layout is known, which overrules looking for them. */
  knownTables?(tree: SpanTree): TablePlacement[] | undefined;
  /** Whether a list is what its file is for, so that the file's other tables only serve it. */
  isMain?(tree: SpanTree, list: TreeNode): boolean;
  /** The changes of structure that a table cannot take safely, with the reasons. */
  locks?(tree: SpanTree, placement: TablePlacement): SourceTable["locks"];
  /** What to say of the cells that a record lacks, where that is not simply nothing. */
  missingNote?(tree: SpanTree, record: TreeNode, path: JsonPath): CellNote | undefined;
  /** The same for a cell that has been cleared and not yet saved. */
  clearedNote?(tree: SpanTree): CellNote | undefined;
  /** The fields that name a record, whose columns come first. */
  readonly firstFields?: readonly string[];
  /** The root is an array with no brackets, which has a value to a line. */
  readonly isLines?: boolean;
  /** A cleared cell loses its member, and empty text stands in where a column needs a null. */
  readonly lacksNull?: boolean;
  /** A game reads `2` as it does `2.0`, which is then written only where the table has the habit. */
  readonly lacksFloats?: boolean;
  /** A game reads a name that is set twice without complaint, so that is only a warning. */
  readonly allowsRepeats?: boolean;
  /** The key of an object's own text, whose column goes by the object's name. */
  readonly textKey?: string;
}

export interface SyntaxWriter {
  readonly empty: Readonly<Record<"null" | "object" | "array", string>>;
  /** A string as it is written. `replaced` is the text of the value that was there. */
  quote(value: string, replaced?: string): string;
  /** A number, true or false as it is written, or undefined for any other entry. JSON's by default. */
  literal?(entry: string, replaced?: string): string | undefined;
  /** A member's text with another value, where more than the value's span must change. */
  replace?(tree: SpanTree, node: TreeNode, token: string): string;
  /** A value with its name. `replaced` is what stood around the value under its former name. */
  member(key: string, value: string, replaced: Around | undefined, parent: Parent): string;
  /** A new row of an array, where that is more than its value. */
  item?(value: string, parent: Parent): string;
  /**
   * The tree's text with a value at `steps` below a container, and the parents that it lacks.
   * Undefined leaves that to `empty`, `member` and `withMembers`.
   */
  add?(parent: Parent, steps: JsonPath, token: string, index: number): string | undefined;
  /** The text of an object or array with these members. */
  withMembers(
    tree: SpanTree,
    container: TreeNode,
    members: readonly Member[],
    role: MemberRole,
  ): string;
  /** Fits a value of several lines to the line that it will stand on. */
  indent?(value: string, tree: SpanTree, replaced: TreeNode): string;
}

/** The object or array that a member stands in. */
export interface Parent {
  readonly tree: SpanTree;
  readonly container: TreeNode;
}

export interface Around {
  readonly before: string;
  readonly after: string;
}

/** A member of an object or array being rewritten: a saved one, a changed one or a new one. */
export interface Member {
  readonly node?: TreeNode | undefined;
  /** With its name, in an object. The saved text unless stated. */
  readonly text?: string | undefined;
}

/** A record's fields, a table's rows, or the items of a nested array that is open as a table. */
type MemberRole = "fields" | "rows" | "items";
