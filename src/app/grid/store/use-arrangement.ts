import { useCallback, useLayoutEffect, useMemo } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { useShallow } from "zustand/react/shallow";
import type { Project } from "../../../core/project/index.ts";
import { currentProject, useWorkspace } from "../../state/workspace.ts";
import {
  type Arrange,
  type Arrangement,
  followColumns,
  PLAIN_ARRANGEMENT,
  UNFILTERED,
} from "../view/arrangement.ts";
import type { Field } from "../view/field.ts";

/** By folder and table. What decides which rows show is not kept past a reload. */
const useArrangements = create<Readonly<Record<string, Arrangement>>>()(
  persist(() => ({}), {
    name: "balance-workbench.grids",
    partialize: (all: Readonly<Record<string, Arrangement>>) =>
      Object.fromEntries(
        Object.entries(all).map(([key, kept]) => [key, { ...kept, ...UNFILTERED }]),
      ),
  }),
);

const keyOf = ({ runtime }: Project, table: string) => `${runtime.folder.name}/${table}`;

/** Changes how a table is laid out, whether or not it is open. */
export function arrangeTable(table: string, change: Parameters<Arrange>[0]): void {
  const key = keyOf(currentProject(), table);
  useArrangements.setState(({ [key]: now = PLAIN_ARRANGEMENT }) => ({
    [key]: { ...now, ...change(now) },
  }));
}

/** Lays a table out as another is, which is how a layout follows its table's new name. */
export function arrangeLike(table: string, other: string): void {
  const arrangement = useArrangements.getState()[keyOf(currentProject(), other)];
  arrangeTable(table, () => arrangement ?? PLAIN_ARRANGEMENT);
}

/** How the designer has laid out one of the project's tables, which now has these fields. */
export function useArrangement(table: string, fields: readonly Field[]): [Arrangement, Arrange] {
  const key = useWorkspace(({ project }) => keyOf(project, table));
  const arrange = useCallback<Arrange>((change) => arrangeTable(table, change), [table]);
  const stored = useArrangements((all) => all[key]);
  const ids = useShallow((all: readonly Field[]) => all.map(({ id }) => id))(fields);
  const followed = useMemo(() => stored && followColumns(stored, ids), [stored, ids]);
  useLayoutEffect(() => {
    if (followed !== stored) useArrangements.setState({ [key]: followed });
  }, [key, stored, followed]);
  return [followed ?? PLAIN_ARRANGEMENT, arrange];
}
