import { findNamed } from "../../core/table/index.ts";
import { useParameter } from "./address.ts";
import { useWorkspace } from "./workspace.ts";

/** The table that the address names, or else the project's first. */
export function useOpenTable(): string | undefined {
  const asked = useParameter("table");
  return useWorkspace(
    ({ project: { directory } }) => (findNamed(directory, asked ?? "") ?? directory[0])?.name,
  );
}
