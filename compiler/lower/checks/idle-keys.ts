// Keys of a card that are allowed, but do nothing where they stand.
import { quote } from "../../diagnostics/index.js";
import { HAND } from "../../tree/expression.js";
import type { Context } from "../context.js";
import { BUILTIN_NAMES } from "../declare/fields.js";
import { keyAt } from "../problems.js";

const HAND_RULES = [
  "blanks",
  "blankFunction",
  "whenBlanked",
  "clears",
  "protects",
  "copy",
  "convert",
  "modify",
] as const;
const SCORING_RULES = ["bonus", "penalty", "inputs", "choices"] as const;

export function warnOfIdleKeys({ printings, zones, problems }: Context): void {
  for (const { file, path, zones: places } of printings) {
    for (const key of BUILTIN_NAMES) {
      if (key === "unique" || (file.metadata?.[key] ?? null) === null) continue;
      const message = `Rules cannot read ${quote(key)} in \`metadata\`: to them it means the card's own.`;
      const suggestion = "Move it out of `metadata`, or rename it.";
      problems.report(keyAt([...path, "metadata", key]), "ignored-key", message, { suggestion, group: key });
    }
    if (places.includes(HAND) || !places.every((name) => zones.has(name))) continue;
    const scores = places.some((name) => zones.get(name)?.scoring);
    for (const key of scores ? HAND_RULES : [...HAND_RULES, ...SCORING_RULES]) {
      if (file[key] === undefined) continue;
      const message = `\`${key}\` has no effect on a card that never lies in \`cards\`${scores ? "" : " or a scoring zone"}.`;
      problems.report(keyAt([...path, key]), "ignored-key", message, { group: message });
    }
  }
}
