import { attempt, type Config, type Project } from "../../core/project/index.ts";

const createBaselines = () => new WeakMap<Config, Project>();

/**
 * The project to compare with: the saved one. A read that fails there, as it does for a sheet
 * or a column that is new, gets the saved tables under the edited `workbench.json`.
 */
export function baselineFor(project: Project, read: (project: Project) => unknown): Project {
  const { saved, config, configText } = project;
  if (configText === saved.configText || attempt(() => read(saved)).status !== "failed")
    return saved;
  const baselines = project.runtime.shared(createBaselines);
  if (baselines.get(config)?.saved !== saved)
    baselines.set(config, saved.with({ config, configText }));
  return baselines.get(config)!;
}
