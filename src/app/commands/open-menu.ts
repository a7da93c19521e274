import { create } from "zustand";
import type { MenuName } from "./command.ts";

interface OpenMenu {
  readonly name: MenuName;
  /** A point of the page. */
  readonly at: { readonly x: number; readonly y: number };
}

export const useOpenMenu = create<{ readonly menu?: OpenMenu | undefined }>(() => ({}));

export function openCommandMenu(name: MenuName, at: OpenMenu["at"]): void {
  useOpenMenu.setState({ menu: { name, at } });
}
