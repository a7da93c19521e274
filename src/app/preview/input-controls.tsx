import type { Input, Limits, Model } from "../../core/model/index.ts";
import { choicesFor, limitsFor, peek, type Project } from "../../core/project/index.ts";
import { blamingAddress } from "../../core/share/index.ts";
import { formatNumber } from "../../core/text/index.ts";
import { type Address, navigate, useAddress } from "../state/address.ts";
import { usePreviewProject } from "../state/workspace.ts";
import { Checkbox, Select, Slider } from "../ui/fields.tsx";
import styles from "./preview.module.css";

interface InputControlsProps {
  readonly model: Model;
  /** The names of the inputs to offer. All of them unless stated. */
  readonly only?: readonly string[];
}

function limitsAt(project: Project, model: Model, address: Address): Limits {
  return peek(() => blamingAddress(() => limitsFor(project, model, address))) ?? {};
}

/** A control for each of a model's declared inputs. Their values live in the address. */
export function InputControls({ model, only }: InputControlsProps) {
  const [project, address] = [usePreviewProject(), useAddress()];
  const limits = limitsAt(project, model, address);
  /** Also lowers the inputs that no longer fit, such as a depth that the new tier lacks. */
  function set(name: string, value: string | number): void {
    const change = { [name]: String(value) };
    const next = { ...address, ...change };
    const lowered = Object.entries(limitsAt(project, model, next)).flatMap(([other, { max }]) =>
      Number(next[other]) > max ? [[other, String(max)]] : [],
    );
    navigate({ ...change, ...Object.fromEntries(lowered) }, { sliding: true });
  }
  return (
    <div className={styles.inputs}>
      {model.inputs
        .filter(({ name }) => only?.includes(name) ?? true)
        .map((input) => (
          <InputControl
            key={input.name}
            input={input}
            given={address[input.name] || undefined}
            limit={limits[input.name]?.max}
            onChange={(value) => set(input.name, value)}
          />
        ))}
    </div>
  );
}

interface ControlProps<Declared = Input> {
  readonly input: Declared;
  readonly given: string | undefined;
  readonly limit?: number | undefined;
  readonly onChange: (value: string | number) => void;
}

function InputControl({ input, given, limit, onChange }: ControlProps) {
  if (input.kind === "key") return <KeyControl input={input} given={given} onChange={onChange} />;
  if (input.kind === "switch") {
    return (
      <span className={styles.switch} title={input.note}>
        <Checkbox
          label={input.label}
          checked={(given ?? input.default) === "on"}
          onChange={(isOn) => onChange(isOn ? "on" : "off")}
        />
      </span>
    );
  }
  const { label, note, min, max, step } = input;
  const value = Number.isFinite(Number(given)) ? Number(given) : input.default;
  const text = formatNumber(value, min === 0 && max === 1 ? "%" : undefined);
  return (
    <Slider
      label={label}
      title={note}
      min={min}
      max={limit === undefined ? max : Math.max(limit, value)}
      step={step}
      value={value}
      text={given?.includes(",") ? given : text}
      onChange={onChange}
    />
  );
}

/** Numbered rows, such as tiers, have an order and get a slider. Others get a list. */
function KeyControl({ input, given, onChange }: ControlProps<Input & { kind: "key" }>) {
  const project = usePreviewProject();
  const choices = peek(() => choicesFor(project, input)) ?? [];
  const chosen = choices.find(({ key }) => key === given) ?? choices[0];
  if (!chosen) return null;
  if (choices.every(({ key }) => Number.isFinite(Number(key)))) {
    return (
      <Slider
        label={input.label}
        title={`${chosen.label}. ${input.note}`}
        min={0}
        max={choices.length - 1}
        value={choices.indexOf(chosen)}
        text={chosen.label === chosen.key ? chosen.key : `${chosen.key} · ${chosen.label}`}
        onChange={(position) => onChange(choices[position]!.key)}
      />
    );
  }
  const options = choices.map(({ key, label }) => ({ value: key, label }));
  return (
    <label className={styles.choice}>
      {input.label}
      <Select
        aria-label={input.label}
        title={input.note}
        value={chosen.key}
        options={options}
        onChange={onChange}
      />
    </label>
  );
}
