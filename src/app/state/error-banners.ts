import { create } from "zustand";

/** A lasting error, which gets a banner where a passing one gets a notice. */
export interface ErrorBanner {
  readonly text: string;
  readonly actions: readonly { readonly label: string; readonly run: () => unknown }[];
}

export const useErrorBanners = create<ReadonlyMap<string, ErrorBanner>>(() => new Map());

/** Shows or replaces the banner of that name. Undefined removes it. */
export function setErrorBanner(name: string, banner: ErrorBanner | undefined): void {
  const banners = new Map(useErrorBanners.getState());
  if (banner) banners.set(name, banner);
  else if (!banners.delete(name)) return;
  useErrorBanners.setState(banners, true);
}
