import { usePreviewProject } from "../state/workspace.ts";
import { Badge } from "../ui/message.tsx";
import { type Standing, useStandings } from "./use-standings.ts";

/** How many targets are inside their bands. */
export function TargetsBadge() {
  const project = usePreviewProject();
  const count = project.config.targets.length;
  const standings = useStandings(project);
  if (count === 0) return <Badge>0</Badge>;

  const having = (...wanted: Standing["verdict"][]) =>
    standings.filter(({ verdict }) => wanted.includes(verdict)).length;
  const isPending = standings.some((standing) => standing.job);
  // A count of only those that have been judged would read as though the rest had failed.
  const isJudged = standings.length > 0 && having(undefined) === 0;
  const text = `${having("inside")}/${standings.length}${isPending ? "…" : ""}`;
  const shown = isJudged ? text : `…/${count}`;
  if (having("closeOutside", "outside", "error")) return <Badge tone="danger">{shown}</Badge>;
  if (isPending || !isJudged) return <Badge>{shown}</Badge>;
  return <Badge tone={having("close") ? "changed" : "success"}>{shown}</Badge>;
}
