/** A farming game's economy, which shares no name and no model with the sample. */
export function farm(count = 3, targets = [PAYBACK, INCOME]) {
  const names = ["turnip", "melon", "truffle"];
  const crops = Array.from({ length: count }, (_, at) => {
    const days = 3 + (at % 5);
    return [names[at] ?? `crop${at}`, 20 + 10 * at, 2 * (20 + 10 * at), days, "1.5"].join(",");
  });
  const files = {
    "crops.csv": ["crop,seedCost,price,days,yield", ...crops, ""].join("\n"),
    "seasons.json": JSON.stringify([
      { season: "spring", growth: 1 },
      { season: "winter", growth: 0.8 },
    ]),
  };
  const config = {
    tables: {
      crops: {
        file: "crops.csv",
        key: "crop",
        columns: {
          seedCost: { min: 5, max: 400, step: 5 },
          price: { min: 1, max: 900 },
          yield: { min: 0.5, max: 3, step: 0.05 },
        },
      },
    },
    sheets: {
      harvests: {
        for: { crop: "crops", season: "seasons" },
        columns: {
          takings: "crop.price * crop.yield * season.growth",
          payback: "takings / crop.seedCost",
          daily: "(takings - crop.seedCost) / crop.days",
        },
      },
    },
    targets,
  };
  return { files, config };
}

/** It is 2.7 for every crop as the farm starts. */
export const PAYBACK = {
  name: "Crops pay back",
  of: "harvests",
  by: ["crop"],
  value: "AVERAGE(payback)",
  min: 2.5,
  max: 2.9,
};

export const INCOME = { name: "Days are worth it", of: "harvests", value: "MIN(daily)", min: 8 };
