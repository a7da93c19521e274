import type { ReactNode } from "react";
import { create } from "zustand";

export const useOpenDialog = create<{ readonly content: ReactNode }>(() => ({ content: null }));

/** Shows a component that draws a `Dialog`, in place of any that is open. It may be lazy. */
export function openDialog(content: ReactNode): void {
  useOpenDialog.setState({ content });
}

export function closeDialog(): void {
  openDialog(null);
}
