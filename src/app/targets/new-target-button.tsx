import { Plus } from "lucide-react";
import { useProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { openTargetEditor } from "./target-editor.tsx";

export function NewTargetButton({ look }: { readonly look: "plain" | "primary" }) {
  const { directory } = useProject();
  return (
    <Button
      look={look}
      icon={Plus}
      disabled={directory.length === 0}
      onClick={() => openTargetEditor()}
    >
      New target
    </Button>
  );
}
