import { CITY_MEASURES, CONTRACT_MEASURES } from "../model/measures.ts";
import { formatNumber } from "../../../core/text/format.ts";
import styles from "./city.module.css";
import { nodeFacts, rulesBehind } from "./node-rules.ts";
import type { Spot } from "./scene.ts";

interface SpotTipProps {
  readonly spot: Spot;
  readonly canPick: boolean;
}

export function SpotTip({ spot: { area, contract, node }, canPick }: SpotTipProps) {
  if (contract && node !== undefined) {
    return (
      <div className={styles.tip}>
        <strong>{contract.nodes[node]!.device.name}</strong>
        <p>{nodeFacts(contract, node)}</p>
        <ul>
          {rulesBehind(area, contract, node).map(({ text }, index) => (
            <li key={index}>{text}</li>
          ))}
        </ul>
        {canPick && <small>Click for links to these rules</small>}
      </div>
    );
  }
  return (
    <div className={styles.tip}>
      <strong>{contract ? contract.company : `Area ${area.number}`}</strong>
      <p>{contract ? contract.building.name : area.type.name}</p>
      <dl>
        {(contract ? CONTRACT_MEASURES : CITY_MEASURES).map((measure) => {
          const value = measure.of(contract ? [contract] : area.contracts);
          return (
            <div key={measure.name}>
              <dt>{measure.label}</dt>
              <dd>{value === null ? "–" : formatNumber(value, measure.unit)}</dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}
