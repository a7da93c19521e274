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
  const tone = having("closeOutside", "outside", "error")
    ? "danger"
    : isPending
      ? "plain"
      : having("close")
        ? "changed"
        : "success";
  // A count of only those that have been judged would read as though the rest had failed.
  if (standings.length === 0 || having(undefined) > 0)
    return <Badge tone={tone === "danger" ? tone : "plain"}>…/{count}</Badge>;
  return (
    <Badge tone={tone}>
      {having("inside")}/{standings.length}
      {isPending && "…"}
    </Badge>
  );
}
