import { type ReactNode, useEffect, useId } from "react";
import { ProposalLabel } from "../proposal/proposal-label.tsx";
import { navigate, useParameter } from "../state/address.ts";
import { ShownSide } from "../state/reveal.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { chooseByArrows } from "../ui/arrow-keys.ts";
import { ErrorBoundary } from "../ui/error-boundary.tsx";
import { FillButton } from "./fill-button.tsx";
import styles from "./shell.module.css";
import { VIEWS } from "./views.tsx";

export function PreviewPane() {
  const asked = useParameter("view");
  const { name: view, label: title, View } = VIEWS.find(({ name }) => name === asked) ?? VIEWS[0];
  const panelId = useId();
  useEffect(() => {
    if (asked !== view) navigate({ view }, { replace: true });
  }, [asked, view]);

  return (
    <section className={styles.pane} aria-label="Preview">
      <div className={styles.bar}>
        <div role="tablist" className={styles.tabs} aria-label="Views" onKeyDown={chooseByArrows}>
          {VIEWS.map(({ name, label, icon: Icon }) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === view}
              aria-controls={panelId}
              tabIndex={name === view ? 0 : -1}
              onClick={() => navigate({ view: name })}
            >
              <Icon aria-hidden />
              {label}
            </button>
          ))}
        </div>
        <ProposalLabel />
        <FillButton pane="preview" />
      </div>
      <div
        key={view}
        id={panelId}
        role="tabpanel"
        aria-label={title}
        className={styles.content}
        tabIndex={-1}
      >
        <RetryOnEdit>
          <ShownSide value="preview">
            <View />
          </ShownSide>
        </RetryOnEdit>
      </div>
    </section>
  );
}

function RetryOnEdit({ children }: { readonly children: ReactNode }) {
  return <ErrorBoundary retryOn={usePreviewProject()}>{children}</ErrorBoundary>;
}
