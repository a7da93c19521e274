import { Tabs } from "radix-ui";
import { type ReactNode, useEffect } from "react";
import { ProposalLabel } from "../results/proposal-label.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { ShownSide } from "../state/reveal.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { FillButton } from "./fill-button.tsx";
import { allViews } from "./views.tsx";
import styles from "./shell.module.css";

export function PreviewPane() {
  const asked = useParameter("view");
  const views = allViews();
  const { name: view, View } = views.find(({ name }) => name === asked) ?? views[0];
  useEffect(() => {
    if (asked !== view) navigate({ view }, { replace: true });
  }, [asked, view]);

  return (
    <Tabs.Root asChild value={view} onValueChange={(name) => navigate({ view: name })}>
      <section className={styles.pane} aria-label="Preview">
        <div className={styles.bar}>
          <ViewTabs open={view} />
          <ProposalLabel />
          <FillButton pane="preview" />
        </div>
        <Tabs.Content key={view} value={view} className={styles.content} tabIndex={-1}>
          <RetryOnEdit>
            <ShownSide value="preview">
              <View />
            </ShownSide>
          </RetryOnEdit>
        </Tabs.Content>
      </section>
    </Tabs.Root>
  );
}

/** An address may name a view that the project lacks. It gets a tab, and says what is missing. */
function ViewTabs({ open }: { readonly open: string }) {
  const project = usePreviewProject();
  const listed = allViews().filter(
    ({ name, isListed }) => name === open || (isListed?.(project) ?? true),
  );
  return (
    <Tabs.List className={styles.tabs} aria-label="Views">
      {listed.map(({ name, label, icon: Icon }) => (
        <Tabs.Trigger key={name} value={name}>
          <Icon aria-hidden />
          {label}
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}

function RetryOnEdit({ children }: { readonly children: ReactNode }) {
  return <ErrorBoundary retryOn={usePreviewProject()}>{children}</ErrorBoundary>;
}
