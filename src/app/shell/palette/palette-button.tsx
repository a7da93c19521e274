import { Search } from "lucide-react";
import { keysText } from "../../commands/keys.ts";
import styles from "./palette.module.css";
import { openPalette } from "./palette.tsx";

export function PaletteButton() {
  return (
    <button type="button" className={styles.button} onClick={openPalette}>
      <Search aria-hidden />
      <span>Find or run…</span>
      <kbd>{keysText("Mod+K")}</kbd>
    </button>
  );
}
