// A hand gives one `protect` list for a card, so all the card's picks must get the same protection.
import type { Context } from "../context.js";

export function checkPicks({ printings, problems }: Context): void {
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
