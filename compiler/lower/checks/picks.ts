// Picks of cards that a hand could not give in one clear way.
import { quote } from "../../diagnostics/index.js";
import type { Context } from "../context.js";

export function checkPicks(context: Context): void {
  checkProtections(context);
  checkSharedPicks(context);
}

/** A shared card is given once for a table, so it cannot name a card in each seat's hand. */
function checkSharedPicks({ printings, zones, problems }: Context): void {
  for (const card of printings) {
    const zone = card.zones.find((name) => zones.get(name)?.shared && zones.get(name)?.scoring);
    if (zone === undefined) continue;
    for (const [name, { from }] of Object.entries(card.file.choices ?? {})) {
      if (from !== "hand") continue;
      problems.add({
        code: "conflicting-keys",
        path: [...card.path, "choices", name, "from"],
        message: `A card in the shared zone ${quote(zone)} belongs to no seat, so it has no hand to pick from.`,
        suggestion: "Put the card in a zone that is not shared, where each seat makes its own pick.",
      });
    }
  }
}

/** A hand gives one `protect` list for a card, so all the card's picks must get the same protection. */
function checkProtections({ printings, problems }: Context): void {
  for (const { file, path } of printings) {
    const [first, ...others] = (file.protects ?? []).flatMap(({ type, from = "all" }, index) =>
      type === "some" ? [{ from, path: [...path, "protects", index] }] : [],
    );
    const odd = others.find(({ from }) => from !== first?.from);
    if (first === undefined || odd === undefined) continue;
    problems.add({
      code: "conflicting-keys",
      path: [...odd.path, "from"],
      message: "The `some` protections of one card must have the same `from`, because they share one list of picks.",
      related: [{ path: first.path, message: "The other is here." }],
    });
  }
}
