import { Building2, Castle, ChartColumn, ChartSpline, Swords } from "lucide-react";
import { CurvesView } from "../curves/curves-view.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Loading } from "../ui/message.tsx";

const OPENING = <Loading title="Opening the view…" />;

/** The tabs of the preview pane. `name` is what the address calls each. */
export const VIEWS = [
  {
    name: "curves",
    label: "Curves",
    icon: ChartSpline,
    View: CurvesView,
  },
  {
    name: "floor",
    label: "Floor",
    icon: Castle,
    View: lazy(() => import("../../games/dungeon/views/floor/floor-view.tsx"), OPENING),
  },
  {
    name: "city",
    label: "City",
    icon: Building2,
    View: lazy(() => import("../../games/city/views/city-view.tsx"), OPENING),
  },
  {
    name: "playtest",
    label: "Playtest",
    icon: Swords,
    View: lazy(() => import("../../games/dungeon/views/playtest/playtest-view.tsx"), OPENING),
  },
  {
    name: "survey",
    label: "Survey",
    icon: ChartColumn,
    View: lazy(() => import("../survey/survey-view.tsx"), OPENING),
  },
] as const;
