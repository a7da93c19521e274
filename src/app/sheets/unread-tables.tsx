import { attempt } from "../../core/project/outcome.ts";
import { hold } from "../state/needs.ts";
import { useProject } from "../state/workspace.ts";
import { LinkButton } from "../ui/button.tsx";
import { countOf } from "../ui/format.ts";

/** Large files are read only on demand, and until then the stats in them cannot be offered. */
export function UnreadTables() {
  const project = useProject();
  const files = project.directory.flatMap(({ name, kind }) => {
    const outcome = kind === "table" ? attempt(() => project.catalog.shape(name)) : undefined;
    return outcome?.status === "pending" && "files" in outcome.need ? outcome.need.files : [];
  });
  if (files.length === 0) return null;
  return (
    <LinkButton onClick={() => hold(project, { files })}>
      Look for stats in {countOf(files.length, "large file")} too
    </LinkButton>
  );
}
