import { Building2, Castle, ChartColumn, ChartSpline, Swords } from "lucide-react";
import { lazy } from "react";

/** The tabs of the preview pane. `name` is what the address calls each. */
export const VIEWS = [
  {
    name: "curves",
    label: "Curves",
    icon: ChartSpline,
    View: lazy(() => import("../charts/curves-view.tsx")),
  },
  {
    name: "floor",
    label: "Floor",
    icon: Castle,
    View: lazy(() => import("../floor/floor-view.tsx")),
  },
  {
    name: "city",
    label: "City",
    icon: Building2,
    View: lazy(() => import("../city/city-view.tsx")),
  },
  {
    name: "playtest",
    label: "Playtest",
    icon: Swords,
    View: lazy(() => import("../playtest/playtest-view.tsx")),
  },
  {
    name: "survey",
    label: "Survey",
    icon: ChartColumn,
    View: lazy(() => import("../survey/survey-view.tsx")),
  },
] as const;
