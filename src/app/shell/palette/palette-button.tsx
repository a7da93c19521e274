import { Search } from "lucide-react";
import { keysText } from "../../commands/keys.ts";
import { openPalette } from "./palette.tsx";
import styles from "./palette.module.css";

export function PaletteButton() {
  return (
    <button type="button" className={styles.button} onClick={openPalette}>
      <Search aria-hidden />
      <span>Find or run…</span>
      <kbd>{keysText("Mod+K")}</kbd>
    </button>
  );
}
