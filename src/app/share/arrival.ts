import { create } from "zustand";
import type { Link } from "../../core/share/index.ts";
import { navigate } from "../state/address.ts";

/** What has become of the link in the page's address. */
export type Arrival =
  | { readonly status: "none" | "opening" }
  /** No folder could be opened, so there is nothing yet to show the link on. */
  | { readonly status: "waiting" }
  | { readonly status: "refused"; readonly reason: string }
  | { readonly status: "open"; readonly link: Link };

export const useArrival = create<Arrival>(() => ({ status: "none" }));

export function closeLink(): void {
  navigate({ link: undefined }, { replace: true });
}
