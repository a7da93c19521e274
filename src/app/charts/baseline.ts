import type { Config } from "../../core/project/config/config.ts";
import { attempt } from "../../core/project/state/outcome.ts";
import type { Project } from "../../core/project/state/project.ts";

const hybrids = new WeakMap<Config, Project>();

/**
 * The project to read a ghost from: the saved one. A read that fails there, as it does for a sheet
 * or a column that is new, gets the saved tables under the edited `workbench.json`.
 */
export function baselineFor(project: Project, read: (project: Project) => unknown): Project {
  const { saved, config, configText } = project;
  if (configText === saved.configText || attempt(() => read(saved)).status !== "failed")
    return saved;
  if (hybrids.get(config)?.saved !== saved) hybrids.set(config, saved.with({ config, configText }));
  return hybrids.get(config)!;
}
