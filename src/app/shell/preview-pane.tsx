import { Tabs } from "radix-ui";
import { type ReactNode, useEffect } from "react";
import { ProposalLabel } from "../results/proposal-label.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { ShownSide } from "../state/reveal.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { FillButton } from "./fill-button.tsx";
import styles from "./shell.module.css";
import { VIEWS } from "./views.tsx";

export function PreviewPane() {
  const asked = useParameter("view");
  const { name: view, View } = VIEWS.find(({ name }) => name === asked) ?? VIEWS[0];
  useEffect(() => {
    if (asked !== view) navigate({ view }, { replace: true });
  }, [asked, view]);

  return (
    <Tabs.Root asChild value={view} onValueChange={(name) => navigate({ view: name })}>
      <section className={styles.pane} aria-label="Preview">
        <div className={styles.bar}>
          <Tabs.List className={styles.tabs} aria-label="Views">
            {VIEWS.map(({ name, label, icon: Icon }) => (
              <Tabs.Trigger key={name} value={name}>
                <Icon aria-hidden />
                {label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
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

function RetryOnEdit({ children }: { readonly children: ReactNode }) {
  return <ErrorBoundary retryOn={usePreviewProject()}>{children}</ErrorBoundary>;
}
