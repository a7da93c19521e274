import { Plus, X } from "lucide-react";
import { plottedBy, unplottedAxes } from "../../../core/analysis/index.ts";
import { ALL_VALUES, type ChartDeclaration, peek } from "../../../core/project/index.ts";
import { useProject } from "../../state/workspace.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Checkbox, SelectField } from "../../ui/fields.tsx";
import { type Change, subjectOf } from "./draft.ts";
import { FilterField, MeasureField, RowField } from "./source-fields.tsx";
import styles from "./builder.module.css";

export interface FieldsProps {
  readonly chart: ChartDeclaration;
  readonly change: Change;
}

/** What a chart draws. */
export function DataFields({ chart, change }: FieldsProps) {
  const { of: table, kind = "line", x, y, moreY = [], series, panels, per } = chart;
  const isHeatMap = kind === "heatmap";
  const by = [per ?? x, series, panels].flatMap((source) => source ?? []);
  // An axis's label and unit describe the column that it had.
  const setX = (source = "") =>
    change({
      x: source,
      ...(subjectOf(source) !== subjectOf(x) && { xAxis: { log: chart.xAxis?.log } }),
    });
  const setY = (source?: string) =>
    change({
      y: source,
      ...(subjectOf(source) !== subjectOf(y) && { yAxis: { log: chart.yAxis?.log } }),
    });
  const isOfRows = kind === "scatter" && !per;
  return (
    <>
      {kind === "scatter" && (
        <RowField
          label="A point for each"
          none="Row"
          table={table}
          value={per}
          onChange={(source) =>
            change(source ? { per: source } : { per: undefined, x: subjectOf(x), y: subjectOf(y) })
          }
        />
      )}
      {per ? (
        <MeasureField label="X" table={table} by={by} value={x} onChange={setX} />
      ) : (
        <RowField label={isHeatMap ? "Columns" : "X"} table={table} value={x} onChange={setX} />
      )}
      {isOfRows && <RowField label="Y" table={table} value={y} onChange={setY} />}
      {!isOfRows && kind !== "histogram" && (
        <MeasureField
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
            <MeasureField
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
      <RowField
        label={isHeatMap ? "Rows" : "Series"}
        none="None"
        table={table}
        value={series}
        onChange={(source) => change({ series: source })}
      />
      <RowField
        label="Small multiples"
        none="None"
        table={table}
        value={panels}
        onChange={(source) => change({ panels: source })}
      />
      <FilterField table={table} value={chart.where} onChange={(where) => change({ where })} />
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
        options={[
          { value: "", label: "Add one…" },
          ...rest.map(({ name }) => ({ value: name, label: name })),
        ]}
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
