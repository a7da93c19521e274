import { Check, Copy, Download } from "lucide-react";
import { useState } from "react";
import type { Project } from "../../core/project/index.ts";
import {
  type Address,
  CHAT_LENGTH,
  isLocal,
  LINK_FILE_NAME,
  linkFile,
  writeAddress,
} from "../../core/share/index.ts";
import { countOf, formatCount, listOfNames } from "../../core/text/index.ts";
import { WhenReady } from "../results/when-ready.tsx";
import { useAddress } from "../state/address.ts";
import { useOutcome } from "../state/use-outcome.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { Checkbox, Field, TextInput } from "../ui/fields.tsx";
import styles from "./share.module.css";
import { sharedLinkOf } from "../state/workers/shared-link.ts";

function share(project: Project, address: Address, isSelfContained: boolean) {
  const site = (isLocal(location.href) && project.config.site) || location.href;
  return sharedLinkOf(project, site, writeAddress(address), isSelfContained ? "tables" : "edits");
}

export function ShareDialog() {
  const address = useAddress();
  const [isSelfContained, setIsSelfContained] = useState(false);
  const [copy, setCopy] = useState<{ readonly url: string; readonly hasWorked: boolean }>();
  const outcome = useOutcome(usePreviewProject(), share, address, isSelfContained);
  const url = outcome.status === "ready" ? outcome.value.url : "";
  const hasCopied = copy?.url === url ? copy.hasWorked : undefined;

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopy({ url, hasWorked: true });
    } catch {
      setCopy({ url, hasWorked: false });
    }
  }

  return (
    <Dialog
      title="Share this view"
      description="It all travels in the link, and nothing is uploaded. The reader is told whether they see exactly what you see."
      width={560}
      actions={
        <>
          {url.length > CHAT_LENGTH && (
            <Button icon={Download} onClick={() => download(LINK_FILE_NAME, linkFile(url))}>
              Download as a file
            </Button>
          )}
          <Button
            look="primary"
            icon={hasCopied ? Check : Copy}
            disabled={!url}
            aria-live="polite"
            onClick={() => void copyLink()}
          >
            {hasCopied ? "Copied" : "Copy link"}
          </Button>
        </>
      }
    >
      <Checkbox
        label="Include the tables, for someone without this project"
        checked={isSelfContained}
        onChange={setIsSelfContained}
      />
      <WhenReady outcome={outcome} subject="a link">
        {({ revealed, lacking }) => (
          <>
            <section className={styles.revealed}>
              <h3>Anyone with the link can read</h3>
              <ul>
                {revealed.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            </section>
            <Field label="Link" help={lengthText(url.length)}>
              <TextInput readOnly value={url} onFocus={(event) => event.target.select()} />
            </Field>
            {lacking.length > 0 && (
              <p className={styles.caution}>
                A link never carries code, so someone without this project cannot run{" "}
                {listOfNames(lacking)}. A site made with <code>balance publish</code> runs modules.
              </p>
            )}
            {isLocal(url) && (
              <p className={styles.caution}>
                This address works only on your computer. A colleague can paste it into{" "}
                <b>Open a link…</b> in their own workbench. For links that open anywhere, run{" "}
                <code>balance publish</code> and set <code>site</code> in workbench.json.
              </p>
            )}
          </>
        )}
      </WhenReady>
      {hasCopied === false && (
        <p role="alert" className={styles.caution}>
          The browser refused to copy. Select the link above and copy it from there.
        </p>
      )}
    </Dialog>
  );
}

function lengthText(length: number): string {
  const limit = formatCount(CHAT_LENGTH);
  const advice = `: past the ${limit} that fit in a chat message, so it is safer as a file`;
  return `${countOf(length, "character")}${length > CHAT_LENGTH ? advice : ""}.`;
}
