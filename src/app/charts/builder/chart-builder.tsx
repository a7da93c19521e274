import { useDeferredValue, useMemo, useState } from "react";
import { suggestChart } from "../../../core/analysis/index.ts";
import type { ChartDeclaration, Project } from "../../../core/project/index.ts";
import { WhenReady } from "../../results/when-ready.tsx";
import { useAddress } from "../../state/address.ts";
import { useOutcome } from "../../state/use-outcome.ts";
import { useProject } from "../../state/workspace.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { bindFields, FieldRow, Segments, TextField } from "../../ui/fields.tsx";
import { Message } from "../../ui/message.tsx";
import { ChartBody } from "../chart-body.tsx";
import { writeChart } from "../chart-edits.ts";
import { useChart } from "../use-chart.ts";
import { BuilderDialog } from "./builder-dialog.tsx";
import { DataFields } from "./data-fields.tsx";
import { asKind, tableInView, tidied, titleFor, withStarts } from "./draft.ts";
import { CaptionFields, OptionFields } from "./look-fields.tsx";
import { TableField } from "./source-fields.tsx";
import styles from "./builder.module.css";

const KINDS = [
  { value: "line", label: "Line" },
  { value: "bar", label: "Bar" },
  { value: "scatter", label: "Scatter" },
  { value: "histogram", label: "Histogram" },
  { value: "heatmap", label: "Heat map" },
] as const;

/** Edits the chart at a position in `workbench.json`, or else starts one on the open table. */
export function openChartBuilder(index?: number): void {
  openDialog(<ChartBuilder index={index} />);
}

function ChartBuilder({ index }: { readonly index: number | undefined }) {
  const project = useProject();
  const { charts } = project.config;
  const existing = index === undefined ? undefined : charts[index]?.value;
  const [table, setTable] = useState(() => existing?.of ?? tableInView(project));
  const [edited, setEdited] = useState(existing);
  const [carried, setCarried] = useState(() => ({ title: "", group: groupInView(project) }));

  // Until something is changed, the draft is what suits the table, which may have to be read or run.
  const suggestion = useOutcome(project, suggestChart, table);
  const suggested = suggestion.status === "ready" && suggestion.value;
  const draft = useMemo(
    () => edited ?? { of: table, x: "", ...suggested, ...carried },
    [edited, table, suggested, carried],
  );
  const change = (settings: Partial<ChartDeclaration>) => setEdited({ ...draft, ...settings });
  const field = bindFields(draft, change);

  const position = index ?? charts.length;
  const request = useMemo(
    () => ({ path: ["charts", position], chart: tidied(draft) }),
    [position, draft],
  );
  const shown = useChart(project, useDeferredValue(request));
  const isWaiting = !edited && suggestion.status !== "ready";
  const canSubmit = draft.x.trim() !== "" && shown.outcome.status !== "failed";
  const submit = () => writeChart(() => withStarts(request.chart, shown.sliders), position);
  const switchTable = (name: string) => {
    setCarried({ title: draft.title, group: draft.group });
    setTable(name);
    setEdited(undefined);
  };

  return (
    <BuilderDialog
      noun="chart"
      isNew={!existing}
      isEdited={edited !== existing}
      canSubmit={canSubmit}
      onSubmit={submit}
    >
      <div className={styles.form}>
        <FieldRow>
          <TableField value={table} onChange={switchTable} />
          <TextField label="Title" placeholder={titleFor(draft)} {...field("title")} />
        </FieldRow>
        <Segments
          label="Kind"
          value={draft.kind ?? "line"}
          options={KINDS}
          onChange={(kind) => kind !== (draft.kind ?? "line") && setEdited(asKind(draft, kind))}
        />
        <DataFields key={`${table} ${draft.kind}`} chart={draft} change={change} />
        <CaptionFields chart={draft} change={change} />
      </div>
      <section className={styles.preview} aria-label="Preview of the chart">
        <OptionFields chart={draft} change={change} />
        {isWaiting ? (
          <WhenReady outcome={suggestion} subject="this table" />
        ) : draft.x.trim() === "" ? (
          <Message title="Choose a column for X">
            <p>The chart shows here as you set it up.</p>
          </Message>
        ) : (
          <ChartBody {...shown} title={request.chart.title} isDraft />
        )}
      </section>
    </BuilderDialog>
  );
}

/** A new chart joins the page that is open. */
function groupInView({ config: { charts } }: Project): ChartDeclaration["group"] {
  const asked = useAddress.getState().charts;
  return (asked === undefined ? charts[0] : charts.find(({ value }) => value?.group === asked))
    ?.value?.group;
}
