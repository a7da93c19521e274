import { Blocks, ChartColumn, ChartSpline, Dices, type LucideIcon, Plus } from "lucide-react";
import type { ComponentType } from "react";
import { hasRulesFor, missingRoles, modelsOf, type Project } from "../../core/project/index.ts";
import { findNamed, memoize } from "../../core/table/index.ts";
import type { Command } from "../commands/command.ts";
import { CurvesView } from "../curves/curves-view.tsx";
import { type Address, navigate } from "../state/address.ts";
import { type GameTab, gameTabs } from "../state/plugins.ts";
import { lazy } from "../ui/lazy.tsx";
import { Loading } from "../ui/message.tsx";
import { showPane } from "../state/narrow.ts";

/** What the preview pane can show. */
interface PreviewView {
  /** The address's `view`. */
  readonly name: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly View: ComponentType;
  /** Whether a project has the tab while another is open. Always, unless stated. */
  readonly isListed?: (project: Project) => boolean;
}

const OPENING = <Loading title="Opening the view…" />;

function hasModel(project: Project): boolean {
  const declared = project.config.simulations.length + project.saved.config.models.length;
  return declared > 0 || modelsOf(project).some((model) => hasRulesFor(project, model));
}

const CURVES: PreviewView = {
  name: "curves",
  label: "Curves",
  icon: ChartSpline,
  View: CurvesView,
};

/** It has a tab for each of the studio's own models. */
const MODEL: PreviewView = {
  name: "model",
  label: "Model",
  icon: Blocks,
  View: lazy(() => import("../models/model-view.tsx"), OPENING),
  isListed: () => false,
};

const SIMULATION: PreviewView = {
  name: "simulation",
  label: "Simulate",
  icon: Dices,
  View: lazy(() => import("../simulations/view/simulation-view.tsx"), OPENING),
  isListed: ({ config }) => config.simulations.length > 0,
};

const SURVEY: PreviewView = {
  name: "survey",
  label: "Survey",
  icon: ChartColumn,
  View: lazy(() => import("../survey/survey-view.tsx"), OPENING),
  isListed: (project) => project.config.targets.length > 0 || hasModel(project),
};

const MORE: PreviewView = {
  name: "more",
  label: "Add a model",
  icon: Plus,
  View: lazy(() => import("../models/add/add-view.tsx"), OPENING),
};

/** The views that any project can open. */
export const VIEWS = [CURVES, SIMULATION, SURVEY];

const viewOf = memoize((tab: GameTab): PreviewView => ({
  ...tab,
  View: lazy(tab.load, OPENING),
  isListed: (project) => missingRoles(project, tab.model).length === 0,
}));

export function allViews(): [PreviewView, ...PreviewView[]] {
  return [CURVES, ...gameTabs().map(viewOf), MODEL, SIMULATION, SURVEY, MORE];
}

export interface Tab extends Pick<PreviewView, "label" | "icon"> {
  readonly key: string;
  /** What opening it changes. */
  readonly address: Address;
  /** Its icon says enough. */
  readonly isBrief?: boolean;
}

/** A model's key has its place in the list, since its name may hold what an element's id may not. */
export function openTabKey(project: Project, view: string, model = ""): string {
  const { models } = project.saved.config;
  const entry = view === MODEL.name && findNamed(models, model);
  return entry ? `${view}-${models.indexOf(entry)}` : view;
}

/** An address may name a view that the project lacks. It gets a tab while `open`, and says what is missing. */
export function tabsOf(project: Project, open: string): Tab[] {
  const own = project.saved.config.models.map(({ name }) => ({
    key: openTabKey(project, MODEL.name, name),
    label: name,
    icon: MODEL.icon,
    address: { view: MODEL.name, model: name, show: undefined },
  }));
  return allViews().flatMap((view): Tab[] => {
    const { name, label, icon, isListed } = view;
    const isBrief = view === MORE && hasModel(project);
    const tab = { key: name, label, icon, address: { view: name }, isBrief };
    return [
      ...(view === MODEL ? own : []),
      ...(name === open || (isListed?.(project) ?? true) ? [tab] : []),
    ];
  });
}

export function commandToShow({ name, label, icon }: PreviewView | GameTab): Command {
  const run = () => {
    showPane("preview");
    navigate({ view: name });
  };
  return { label: `Show ${label}`, group: "View", icon, run };
}

export const gameViewCommands = () => gameTabs().map(commandToShow);
