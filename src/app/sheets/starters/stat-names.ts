/** What games tend to call each stat, the likeliest first. They only choose the first answer. */
export const ATTACK = [
  /^(attack|atk|damage|dmg)$/i,
  /damage.?(shot|hit)/i,
  /attack|atk|damage|dmg/i,
  /^(power|str(ength)?|might)$/i,
];
export const HEALTH = [
  /^(max.?)?(hp|health|life|hit.?points)$/i,
  /^(base.?(hp|health)|hull|vitality)$/i,
  /hp|health|hit.?points|hull/i,
];
export const DEFENCE = [/^(def(en[cs]e)?|armou?r)$/i, /defen[cs]e|armou?r|resist|guard/i];
export const COST = [/^(cost|price)$/i, /cost|price|gold|base.?value/i, /^value$|experience|^xp$/i];
export const POWER = [/^(power|dps)$/i, /^total_/, ...ATTACK];
export const GROWTH = [/growth|per.?level/i];
