import { Maximize2, Minimize2 } from "lucide-react";
import { toggleFilling, useLayout } from "../state/layout.ts";
import { IconButton } from "../ui/button.tsx";

export function FillButton({ pane }: { readonly pane: "tables" | "preview" }) {
  const fills = useLayout((layout) => layout.filling === pane);
  return (
    <IconButton
      icon={fills ? Minimize2 : Maximize2}
      label={fills ? "Show both panes" : `Fill the window with the ${pane}`}
      onClick={() => toggleFilling(pane)}
    />
  );
}
