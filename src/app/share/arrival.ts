import { create } from "zustand";
import type { Link } from "../../core/share/link.ts";
import { navigate } from "../state/address.ts";
import { propose } from "../state/proposal.ts";

/** What has become of the link in the page's address. */
export type Arrival =
  | { readonly status: "none" | "opening" }
  | { readonly status: "refused"; readonly reason: string }
  | { readonly status: "open"; readonly link: Link };

export const useArrival = create<Arrival>(() => ({ status: "none" }));

/** Previews the saved files with the link's edits, leaving out the reader's own even if it has none. */
export function proposeLink({ edits }: Link): void {
  propose({ title: "A link’s edits", edits, standsAlone: true });
}

export function closeLink(): void {
  navigate({ link: undefined }, { replace: true });
}
