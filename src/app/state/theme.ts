import { create } from "zustand";
import { type Theme, useLayout } from "./layout.ts";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** The theme in force. Drawing on a canvas should read it, to be drawn again when it changes. */
export const useTheme = create<Theme>(() => "light");

function applyTheme(): void {
  const theme = useLayout.getState().theme ?? (systemIsDark.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

applyTheme();
useLayout.subscribe(applyTheme);
systemIsDark.addEventListener("change", applyTheme);

export function toggleTheme(): void {
  useLayout.setState({ theme: useTheme.getState() === "dark" ? "light" : "dark" });
}

/** A design token's present value, such as `token("--accent")`, for where CSS cannot reach. */
export function token(name: `--${string}`): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}
