import { useEffect, useMemo, useState } from "react";
import type { Command } from "../../commands/command.ts";
import { currentProject } from "../../state/workspace.ts";
import { type Found, searchSteps } from "./palette-entries.ts";

const NOTHING: Found = { entries: [], tablesLeft: 0 };

/** What has been found so far for the text. The first step is taken at once, and is usually the last. */
export function useEntries(commands: readonly Command[], typed: string | undefined): Found {
  const search = useMemo(() => {
    const steps = typed === undefined ? undefined : searchSteps(currentProject(), commands, typed);
    return { steps, first: steps?.next().value ?? NOTHING };
  }, [commands, typed]);
  const [latest, setLatest] = useState({ search, found: search.first });
  const found = latest.search === search ? latest.found : search.first;
  useEffect(() => {
    if (found.tablesLeft === 0) return undefined;
    const step = () => setLatest({ search, found: search.steps?.next().value ?? NOTHING });
    const timer = setTimeout(step);
    return () => clearTimeout(timer);
  }, [search, found]);
  return found;
}
