import { Search } from "lucide-react";
import { useEffect } from "react";
import { openDialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { useOverview } from "./commands.ts";
import { keysText } from "./keys.ts";
import styles from "./palette.module.css";
// Not lazy: what is typed straight after the shortcut must not land in a cell.
import { Palette } from "./palette.tsx";

const ShortcutList = lazy(() => import("./shortcut-list.tsx"));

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
      {open === "palette" && <Palette onClose={() => useOverview.setState({ open: undefined })} />}
    </>
  );
}
