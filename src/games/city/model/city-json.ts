import { type City, type Contract, GATEWAY } from "./parts/city.ts";

/** Everything that a game needs to resume play in this city, without the rules. */
export function cityJson({ playerLevel, areas }: City) {
  return {
    playerLevel,
    areas: areas.map(({ number, type, polygon, neighbours, refreshes, contracts }) => ({
      number,
      type: type.id,
      typeName: type.name,
      polygon,
      neighbours,
      refreshes,
      contracts: contracts.map(contractJson),
    })),
  };
}

function contractJson(contract: Contract) {
  const { company, building, failureRating, targets, nodes, links, intrusion } = contract;
  return {
    company,
    building: building.id,
    buildingName: building.name,
    failureRating,
    stages: targets.length,
    gateway: GATEWAY,
    targets,
    nodes: nodes.map(({ device, ...node }) => ({ device: device.id, ...node })),
    links: links.map(({ from, to }) => [from, to]),
    intrusion: { ...intrusion, route: intrusion.route.map(({ node }) => node) },
  };
}
