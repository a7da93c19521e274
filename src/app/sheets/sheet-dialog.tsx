import { useState } from "react";
import { findNamed } from "../../core/table/names.ts";
import { useProject } from "../state/workspace.ts";
import { SheetBuilder } from "./sheet-builder.tsx";
import { draftOf } from "./sheet-draft.ts";
import type { SheetWork } from "./sheet-edits.ts";
import { StarterForm } from "./starter-form.tsx";

/** A new sheet begins with a starter's questions, and may go on into the builder. */
export default function SheetDialog({ sheet }: { readonly sheet: string | undefined }) {
  const { config } = useProject();
  const [work, setWork] = useState((): SheetWork | undefined => {
    const saved = sheet === undefined ? undefined : findNamed(config.sheets, sheet);
    const draft = saved && draftOf(saved.name, saved.value ?? {});
    return draft && { draft, saved: draft };
  });
  return work ? <SheetBuilder start={work} /> : <StarterForm onBuild={setWork} />;
}
