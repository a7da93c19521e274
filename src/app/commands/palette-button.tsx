import { Search } from "lucide-react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { openDialog } from "../ui/dialog.tsx";
import { TextInput } from "../ui/fields.tsx";
import { lazy, lazyModule } from "../ui/lazy.tsx";
import { useOverview } from "./commands.ts";
import { keysText } from "./keys.ts";
import styles from "./palette.module.css";
import type { PaletteProps } from "./palette.tsx";

const ShortcutList = lazy(() => import("./shortcut-list.tsx"));

export const palette = lazyModule(() => import("./palette.tsx"));
const Palette = palette.part((module) => module.Palette, { Waiting: EarlyField });

export function PaletteButton() {
  const { open } = useOverview();
  useEffect(() => {
    if (open !== "shortcuts") return;
    useOverview.setState({ open: undefined });
    openDialog(<ShortcutList />);
  }, [open]);
  return (
    <>
      <button
        type="button"
        className={styles.button}
        onClick={() => useOverview.setState({ open: "palette" })}
      >
        <Search aria-hidden />
        <span>Find or run…</span>
        <kbd>{keysText("Mod+K")}</kbd>
      </button>
      {open === "palette" && <OpenPalette />}
    </>
  );
}

function OpenPalette() {
  const [opener] = useState(document.activeElement);
  const [typed, setTyped] = useState("");

  /** The focus goes back first, so that the next key is not lost and a dialog returns there too. */
  function close(): void {
    flushSync(() => useOverview.setState({ open: undefined }));
    if (opener instanceof HTMLElement) opener.focus();
  }
  return <Palette typed={typed} onType={setTyped} onClose={close} />;
}

/** Until the palette's code comes, what is typed for it must not land in a cell. */
function EarlyField({ typed, onType, onClose }: PaletteProps) {
  return (
    <TextInput
      autoFocus
      aria-label="Find or run"
      value={typed}
      onChange={(event) => onType(event.target.value)}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    />
  );
}
