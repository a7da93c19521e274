import { CONFIG_FILE, describePlace } from "../../core/project/index.ts";
import { openNamedFormulas } from "../formula/named-formulas-dialog.tsx";
import { openSimulationEditor } from "../simulations/editor/open.tsx";
import { useNewSimulation } from "../state/new-simulation.ts";
import { useRevealed } from "../state/reveal.ts";
import { notify } from "../ui/notices.ts";
import { showPane } from "../state/narrow.ts";

/** Answers requests to show what no pane has on screen: a hidden table, or parts of `workbench.json`. */
export function revealSettings(): void {
  useNewSimulation.subscribe(({ start }) => openSimulationEditor({ start }));
  useRevealed.subscribe(({ request }) => {
    const place = request?.place;
    if (!place) return;
    if ("table" in place) return showPane("tables");
    const [section, entry, ...within] = "config" in place ? place.config : [];
    if (section === "charts") showPane("preview");
    else if (section === "formulas") openNamedFormulas(entry?.toString().split("(")[0]);
    else if (section === "simulations") openSimulationEditor({ name: entry?.toString(), within });
    else if (section === "models" || ("file" in place && place.file === CONFIG_FILE)) {
      notify(
        `Open ${describePlace(place)} in a text editor. The workbench follows when you save it.`,
      );
    }
  });
}
