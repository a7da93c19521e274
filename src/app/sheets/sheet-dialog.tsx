import { useState } from "react";
import { findNamed } from "../../core/table/index.ts";
import { ProblemList } from "../results/problem-list.tsx";
import { useProject } from "../state/workspace.ts";
import { Dialog } from "../ui/dialog.tsx";
import { SheetBuilder } from "./sheet-builder.tsx";
import { draftOf } from "./sheet-draft.ts";
import type { SheetWork } from "./sheet-edits.ts";
import { StarterForm } from "./starter-form.tsx";

/** A new sheet begins with a starter's questions, and may go on into the builder. */
export default function SheetDialog({ sheet }: { readonly sheet: string | undefined }) {
  const { config } = useProject();
  const saved = sheet === undefined ? undefined : findNamed(config.sheets, sheet);
  const [work, setWork] = useState((): SheetWork | undefined => {
    const draft = saved?.value && draftOf(saved.name, saved.value);
    return draft && { draft, saved: draft };
  });
  if (work) return <SheetBuilder start={work} />;
  if (!saved) return <StarterForm onBuild={setWork} />;
  return (
    <Dialog
      title={`Can’t edit ${saved.name} here`}
      description="Fix its entry in workbench.json first."
    >
      <ProblemList problems={saved.problems} />
    </Dialog>
  );
}
