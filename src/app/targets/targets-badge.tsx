import { useEffect, useState } from "react";
import { usePreviewProject } from "../state/workspace.ts";
import { Badge } from "../ui/message.tsx";
import type { Standing } from "./tally.ts";

/** Targets are judged, and their studies started, only once the edits have paused this long. */
const PAUSE_MS = 700;

/** How many targets are inside their bands. */
export function TargetsBadge() {
  const project = usePreviewProject();
  const count = project.config.targets.length;
  const [standings, setStandings] = useState<readonly Standing[]>([]);
  const isIdle = count === 0 && standings.length === 0;
  useEffect(() => {
    if (isIdle) return undefined;
    const stop = new AbortController();
    const judge = async () => {
      const { tally } = await import("./tally.ts");
      setStandings(await tally(project, stop.signal));
    };
    const timer = setTimeout(() => void judge(), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [project, isIdle]);

  if (count === 0) return <Badge>0</Badge>;

  const having = (...wanted: Standing["verdict"][]) =>
    standings.filter(({ verdict }) => wanted.includes(verdict)).length;
  const isPending = standings.some((standing) => standing.isPending);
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
