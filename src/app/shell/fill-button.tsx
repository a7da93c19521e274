import { ChartSpline, Maximize2, Minimize2, Table2 } from "lucide-react";
import { toggleFilling, useLayout } from "../state/layout.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { useIsNarrow } from "../state/narrow.ts";

export function FillButton({ pane }: { readonly pane: "tables" | "preview" }) {
  const fills = useLayout((layout) => layout.filling === pane);
  if (useIsNarrow()) {
    return pane === "tables" ? (
      <Button icon={ChartSpline} onClick={() => toggleFilling("preview")}>
        Preview
      </Button>
    ) : (
      <IconButton icon={Table2} label="Show the tables" onClick={() => toggleFilling("tables")} />
    );
  }
  return (
    <IconButton
      icon={fills ? Minimize2 : Maximize2}
      label={fills ? "Show both panes" : `Fill the window with the ${pane}`}
      onClick={() => toggleFilling(pane)}
    />
  );
}
