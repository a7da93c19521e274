import { Legend } from "../../../app/preview/scene/legend.tsx";
import { useRevealShown } from "../../../app/state/reveal.ts";
import { LinkButton } from "../../../app/ui/button.tsx";
import { Select } from "../../../app/ui/fields.tsx";
import { formatNumber } from "../../../core/text/index.ts";
import type { Area, Contract } from "../model/parts/city.ts";
import { goTo } from "./focus.ts";
import { nodeFacts, rulesBehind } from "./node-rules.ts";
import styles from "./city.module.css";

interface IntrusionPanelProps {
  readonly area: Area;
  readonly contract: Contract;
  readonly node: number | undefined;
}

/** The cheapest route stage by stage, and the rules behind the chosen node. */
export function IntrusionPanel({ area, contract, node }: IntrusionPanelProps) {
  const reveal = useRevealShown();
  const { nodes } = contract;
  const choose = (chosen: number | undefined) => goTo(area.number, contract.number, chosen);
  return (
    <div className={styles.intrusion}>
      <ol aria-label="Cheapest route" className={styles.route}>
        {routeStages(contract).map(({ target, steps, cost }, index) => (
          <li key={target}>
            <span className={styles.stage}>S{index + 1}</span>
            <span>
              {steps.length === 0 && `${nodes[target]!.device.name}, already open`}
              {steps.map((step, position) => (
                <span key={step.node}>
                  {position > 0 && " › "}
                  <LinkButton onClick={() => choose(step.node)}>
                    {nodes[step.node]!.device.name}
                  </LinkButton>
                </span>
              ))}
            </span>
            <span className={styles.cost}>
              cost <b>{formatNumber(cost)}</b>
            </span>
          </li>
        ))}
      </ol>
      <section aria-label="Rules behind a node" className={styles.rules}>
        <Select
          aria-label="Node"
          value={String(node ?? "")}
          options={[
            { value: "", label: "Choose a node for its rules" },
            ...nodes.map(({ device }, index) => ({
              value: `${index}`,
              label: `${device.name}: ${nodeFacts(contract, index).toLowerCase()}`,
            })),
          ]}
          onChange={(value) => choose(value === "" ? undefined : Number(value))}
        />
        {node !== undefined && (
          <ul>
            {rulesBehind(area, contract, node).map(({ text, cell }, index) => (
              <li key={index}>
                <LinkButton onClick={() => reveal(cell)}>{text}</LinkButton>
              </li>
            ))}
          </ul>
        )}
      </section>
    </div>
  );
}

/** A contract's cheapest route, split by the target that each part of it reaches. */
function routeStages({ nodes, targets, intrusion }: Contract) {
  return targets.map((target, index) => {
    const steps = intrusion.route.filter(({ stage }) => stage === index + 1);
    return { target, steps, cost: steps.reduce((sum, { node }) => sum + nodes[node]!.cost, 0) };
  });
}

export function NetworkLegend({ area, contract }: Omit<IntrusionPanelProps, "node">) {
  const reveal = useRevealShown();
  const { items, cells } = area.type.buildings;
  return (
    <Legend className={styles.legend}>
      <li>
        <LinkButton onClick={() => reveal(cells[items.indexOf(contract.building)]!)}>
          {contract.building.name}
        </LinkButton>
      </li>
      <li>
        <i className={styles.routeLine} /> Cheapest route
      </li>
      <li>
        <i className={styles.spareLine} /> Spare link
      </li>
      <li>
        <span className={styles.stage}>S1</span> Stage target
      </li>
      <li>
        <span className={styles.defence}>3</span> Defence
      </li>
    </Legend>
  );
}
