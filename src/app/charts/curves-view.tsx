import { navigate, useParameter } from "../state/address.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Segments } from "../ui/fields.tsx";
import { ChartCard } from "./chart-card.tsx";
import styles from "./curves.module.css";

export default function CurvesView() {
  const project = usePreviewProject();
  const { charts } = project.config;
  const groups = [...new Set(charts.map(({ value }) => value?.group ?? "Charts"))];
  const asked = useParameter("charts");
  const group = groups.find((name) => name === asked) ?? groups[0] ?? "";
  return (
    <>
      <div className={styles.toolbar}>
        <Segments
          label="Group of charts"
          value={group}
          options={groups.map((value) => ({ value, label: value }))}
          onChange={(name) => navigate({ charts: name })}
        />
      </div>
      <div key={group} className={styles.cards}>
        {charts.map(
          ({ name, path, value }) =>
            value &&
            (value.group ?? "Charts") === group && (
              <ChartCard key={name} project={project} path={path} chart={value} isAlone={false} />
            ),
        )}
      </div>
    </>
  );
}
