import { ChartColumn, ChartSpline, type LucideIcon, Plus } from "lucide-react";
import type { ComponentType } from "react";
import { missingRoles, type Project } from "../../core/project/index.ts";
import { memoize } from "../../core/table/index.ts";
import type { Command } from "../commands/command.ts";
import { CurvesView } from "../curves/curves-view.tsx";
import { navigate } from "../state/address.ts";
import { type GameTab, gameTabs } from "../state/plugins.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { lazy } from "../ui/lazy.tsx";
import { Loading } from "../ui/message.tsx";
import { ViewOffers } from "./more-view.tsx";

/** A tab of the preview pane. */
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

const lacksTables = (project: Project, { model }: GameTab) =>
  missingRoles(project, model).length > 0;

const lackingTabs = (project: Project) => gameTabs().filter((tab) => lacksTables(project, tab));

const CURVES: PreviewView = {
  name: "curves",
  label: "Curves",
  icon: ChartSpline,
  View: CurvesView,
};

const SURVEY: PreviewView = {
  name: "survey",
  label: "Survey",
  icon: ChartColumn,
  View: lazy(() => import("../survey/survey-view.tsx"), OPENING),
};

const MORE: PreviewView = {
  name: "more",
  label: "More",
  icon: Plus,
  View: function MoreView() {
    return <ViewOffers tabs={lackingTabs(usePreviewProject())} />;
  },
  isListed: (project) => lackingTabs(project).length > 0,
};

/** The views that every project has. */
export const VIEWS = [CURVES, SURVEY];

const viewOf = memoize((tab: GameTab): PreviewView => ({
  ...tab,
  View: lazy(tab.load, OPENING),
  isListed: (project) => !lacksTables(project, tab),
}));

export function allViews(): [PreviewView, ...PreviewView[]] {
  return [CURVES, ...gameTabs().map(viewOf), SURVEY, MORE];
}

export function gameViewCommands(): Command[] {
  return gameTabs().map(({ name, label, icon }) => ({
    id: `view-${name}`,
    label: `Show ${label}`,
    group: "View",
    icon,
    run: () => navigate({ view: name }),
  }));
}
