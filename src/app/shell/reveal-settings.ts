import { describePlace } from "../../core/project/describe.ts";
import { CONFIG_FILE } from "../../core/project/schema/workbench.ts";
import { openNamedFormulas } from "../formula/open.tsx";
import { notify } from "../state/notices.ts";
import { useRevealed } from "../state/reveal.ts";

/** Answers requests to show the parts of `workbench.json` that no pane has on screen. */
export function revealSettings(): void {
  useRevealed.subscribe(({ request }) => {
    const place = request?.place;
    if (!place || "table" in place) return;
    const [section, entry] = "config" in place ? place.config : [];
    if (section === "formulas") openNamedFormulas(entry?.toString().split("(")[0]);
    else if ("file" in place && place.file === CONFIG_FILE) {
      notify(
        `Open ${describePlace(place)} in a text editor. The workbench follows when you save it.`,
      );
    }
  });
}
