import type { Model } from "../../core/model/index.ts";
import { navigate, useParameter } from "../state/address.ts";
import { Select } from "../ui/fields.tsx";

/** One of a model's metrics, chosen by a parameter of the address, and the control that changes it. */
export function useMetric(model: Model, parameter: string, label: string, usual?: string) {
  const asked = useParameter(parameter);
  const named = (wanted: string | undefined) => model.metrics.find(({ name }) => name === wanted);
  const metric = named(asked) ?? named(usual) ?? model.metrics[0]!;
  const control = (
    <label>
      {label}
      <Select
        value={metric.name}
        options={model.metrics.map((each) => ({ value: each.name, label: each.label }))}
        onChange={(name) => navigate({ [parameter]: name })}
      />
    </label>
  );
  return { metric, control };
}
