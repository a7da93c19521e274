import { Plus, X } from "lucide-react";
import { plottedBy, unplottedAxes } from "../../../core/analysis/index.ts";
import { ALL_VALUES, peek } from "../../../core/project/index.ts";
import { useProject } from "../../state/workspace.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { bindFields, Checkbox, SelectField } from "../../ui/fields.tsx";
import { optionsOf } from "../../ui/options.ts";
import { type FieldsProps, subjectOf } from "./draft.ts";
import { FilterField, SourceField } from "./source-fields.tsx";
import styles from "./builder.module.css";

/** What a chart draws. */
export function DataFields({ chart, change }: FieldsProps) {
  const { of: table, kind = "line", x, y, moreY = [], series, panels, per } = chart;
  const isHeatMap = kind === "heatmap";
  const by = [per ?? x, series, panels].flatMap((source) => source ?? []);
  // An axis's label and unit describe the column that it had.
  const setX = (source = "") => {
    const isOther = subjectOf(source) !== subjectOf(x);
    change({ x: source, ...(isOther && { xAxis: { log: chart.xAxis?.log } }) });
  };
  const setY = (source?: string) => {
    const isOther = subjectOf(source) !== subjectOf(y);
    change({ y: source, ...(isOther && { yAxis: { log: chart.yAxis?.log } }) });
  };
  const isOfRows = kind === "scatter" && !per;
  const field = bindFields(chart, change);
  return (
    <>
      {kind === "scatter" && (
        <SourceField
          label="A point for each"
          none="Row"
          table={table}
          value={per}
          onChange={(source) =>
            change(source ? { per: source } : { per: undefined, x: subjectOf(x), y: subjectOf(y) })
          }
        />
      )}
      <SourceField
        key={per ? "groups" : "rows"}
        label={isHeatMap ? "Columns" : "X"}
        table={table}
        by={per ? by : undefined}
        value={x}
        onChange={setX}
      />
      {isOfRows && <SourceField label="Y" table={table} value={y} onChange={setY} />}
      {!isOfRows && kind !== "histogram" && (
        <SourceField
          label={isHeatMap ? "Colour" : "Y"}
          none="Number of rows"
          table={table}
          by={by}
          value={y}
          onChange={setY}
        />
      )}
      {moreY.map((formula, index) => (
        <div key={`${index} of ${moreY.length}`} className={styles.removable}>
          <div>
            <SourceField
              label={`Y ${index + 2}`}
              table={table}
              by={by}
              value={formula}
              onChange={(source = "") => change({ moreY: moreY.with(index, source) })}
            />
          </div>
          <IconButton
            icon={X}
            label={`Remove Y ${index + 2}`}
            onClick={() => change({ moreY: moreY.toSpliced(index, 1) })}
          />
        </div>
      ))}
      {(kind === "line" || kind === "bar") && (
        <Button
          look="quiet"
          icon={Plus}
          className={styles.add}
          onClick={() => change({ moreY: [...moreY, ""] })}
        >
          Another Y
        </Button>
      )}
      <SourceField
        label={isHeatMap ? "Rows" : "Series"}
        none="None"
        table={table}
        {...field("series")}
      />
      <SourceField label="A panel for each" none="None" table={table} {...field("panels")} />
      <FilterField table={table} {...field("where")} />
      <SliderChoices chart={chart} change={change} />
    </>
  );
}

function SliderChoices({ chart, change }: FieldsProps) {
  const { catalog } = useProject();
  const shape = peek(() => catalog.shape(chart.of));
  if (!shape) return null;
  const axes = unplottedAxes(chart, shape);
  const starts = chart.sliders
    ? Object.entries(chart.sliders)
    : axes.map((name) => [name, ALL_VALUES] as const);
  const plotted = plottedBy(chart);
  const chosen = starts.map(([name]) => name).filter((name) => !plotted.includes(name));
  const listed = [...new Set([...axes, ...chosen])];
  const rest = shape.columns.filter(
    ({ name }) => !listed.includes(name) && !plotted.includes(name),
  );
  const toggle = (name: string, isOn: boolean) => {
    const others = starts.filter(([other]) => other !== name);
    change({ sliders: Object.fromEntries(isOn ? [...others, [name, ALL_VALUES]] : others) });
  };
  return (
    <div className={styles.sliderChoices}>
      <SelectField
        label="Sliders"
        value=""
        options={[{ value: "", label: "Add one…" }, ...optionsOf(rest)]}
        onChange={(name) => toggle(name, true)}
      />
      {listed.map((name) => (
        <Checkbox
          key={name}
          label={name}
          checked={chosen.includes(name)}
          onChange={(isOn) => toggle(name, isOn)}
        />
      ))}
    </div>
  );
}
