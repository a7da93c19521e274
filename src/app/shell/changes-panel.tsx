import { ArrowRight, PencilLine, RotateCcw } from "lucide-react";
import { changeCount, changesOf } from "../../core/project/changes.ts";
import { invert } from "../../core/table/edit.ts";
import { ImpactList } from "../impact/impact-list.tsx";
import { commit, placeOfEdit } from "../state/history.ts";
import { reveal } from "../state/reveal.ts";
import { useProject } from "../state/workspace.ts";
import { Button, IconButton, LinkButton } from "../ui/button.tsx";
import { countOf, formatChange } from "../ui/format.ts";
import { Message } from "../ui/message.tsx";
import { type ChangeLine, changeLines } from "./change-lines.ts";
import styles from "./changes-panel.module.css";

const LINES_SHOWN = 200;

export default function ChangesPanel() {
  const project = useProject();
  const count = changeCount(project);
  if (count === 0) {
    return (
      <Message icon={PencilLine} title="No unsaved changes">
        <p>Edit a cell and it is listed here with its saved value.</p>
      </Message>
    );
  }
  const lines: ChangeLine[] = [];
  for (const line of changeLines(project)) if (lines.push(line) === LINES_SHOWN) break;

  const show = ({ edit }: ChangeLine) => {
    const place = placeOfEdit(project, edit);
    if (place) reveal(place);
  };
  return (
    <div className={styles.panel}>
      <div className={styles.edits}>
        <div className={styles.head}>
          <h2>{countOf(count, "unsaved change")}</h2>
          <Button
            icon={RotateCcw}
            onClick={() => commit("Revert all", (current) => invert(changesOf(current)))}
          >
            Revert all
          </Button>
        </div>
        <ul className={styles.lines}>
          {lines.map((line, index) => (
            <li key={index}>
              <span className={styles.where}>{line.where}</span>
              <LinkButton onClick={() => show(line)}>{line.what}</LinkButton>
              <span className={styles.values}>
                {line.before !== undefined && <del title={line.before}>{line.before}</del>}
                {line.before !== undefined && line.after !== undefined && (
                  <ArrowRight role="img" aria-label="became" />
                )}
                {line.after !== undefined && <ins title={line.after}>{line.after}</ins>}
                {line.share !== undefined && <small>{formatChange(line.share, "%")}</small>}
              </span>
              <IconButton
                icon={RotateCcw}
                label={`Revert ${line.what}`}
                onClick={() => commit("Revert", invert([line.edit]))}
              />
            </li>
          ))}
        </ul>
        {count > lines.length && (
          <p className={styles.where}>and {countOf(count - lines.length, "more change")}</p>
        )}
      </div>
      <ImpactList />
    </div>
  );
}
