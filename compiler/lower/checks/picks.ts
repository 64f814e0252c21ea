// Picks of cards that a hand could not give in one clear way, or that a line cannot see.
import { quote } from "../../diagnostics/index.js";
import type { Expression, Field, Variable } from "../../tree/expression.js";
import type { Game } from "../../tree/game.js";
import { isVariable } from "../../tree/patterns.js";
import { forEachNode } from "../../tree/walk.js";
import type { Context } from "../context.js";

/** A shared card is given once for a table, so it cannot name a card in each seat's hand. */
export function checkSharedPicks({ printings, zones, problems }: Context): void {
  for (const card of printings) {
    const zone = card.zones.find((name) => zones.get(name)?.shared && zones.get(name)?.scoring);
    if (zone === undefined) continue;
    for (const [name, { from }] of Object.entries(card.file.choices ?? {})) {
      if (from !== "hand") continue;
      const message = `A card in the shared zone ${quote(zone)} belongs to no seat, so it has no hand to pick from.`;
      problems.report([...card.path, "choices", name, "from"], "conflicting-keys", message, {
        suggestion: "Put the card in a zone that is not shared, where each seat makes its own pick.",
      });
    }
  }
}

/** A hand gives one `protect` list for a card, so all the card's picks must get the same protection. */
export function checkProtections({ printings, problems }: Context): void {
  for (const { file, path } of printings) {
    const [first, ...others] = (file.protects ?? []).flatMap(({ type, from = "all" }, index) =>
      type === "some" ? [{ from, path: [...path, "protects", index] }] : [],
    );
    const odd = others.find(({ from }) => from !== first?.from);
    if (first === undefined || odd === undefined) continue;
    const message =
      "The `some` protections of one card must have the same `from`, because they share one list of picks.";
    problems.report([...odd.path, "from"], "conflicting-keys", message, {
      related: [{ path: first.path, message: "The other is here." }],
    });
  }
}

export function warnOfBlankedPicks({ usage, problems }: Context, game: Game): void {
  for (const card of game.cards) {
    const blanked = card.blanks.flatMap(({ strategy, filter }) =>
      strategy === "otherCards" ? picksMatchedBy(filter.test, filter.variable) : [],
    );
    for (const { value } of blanked.length > 0 ? [...card.bonus, ...card.penalty] : []) {
      forEachNode(value, (node) => {
        const at = usage.picks.get(node);
        const field = ownPick(node);
        if (!at || !field || node.kind !== "field" || !blanked.includes(field)) return;
        const message = `This card blanks the card picked as ${quote(field.name)}, which then leaves this list.`;
        problems.report(at, "blanked-pick", message, {
          suggestion: `Write \`${field.name}.all\`, and read the blanked card through \`printed\`, as in \`${field.name}.all.sum(c => c.printed.points)\`.`,
        });
      });
    }
  }
}

function ownPick(list: Expression): Field | undefined {
  const isRead = (list.kind === "field" || list.kind === "allPicked") && list.card.kind === "self";
  return isRead && list.field.kind === "pick" ? list.field : undefined;
}

/** The card's own choices whose picks the test asks for, as `picked.includes(card)` does. */
function picksMatchedBy(test: Expression, candidate: Variable): Field[] {
  const isCandidate = (node: Expression): boolean => isVariable(node, candidate);
  const listHolding = (): Expression | undefined => {
    if (test.kind === "includes") return isCandidate(test.value) ? test.list : undefined;
    if (test.kind === "compare") {
      const item = isCandidate(test.left) ? test.right : isCandidate(test.right) ? test.left : undefined;
      return item?.kind === "at" ? item.list : undefined;
    }
    if (test.kind !== "reduce" || test.list.kind !== "filter" || test.list.body.kind !== "compare") return undefined;
    return [test.list.body.left, test.list.body.right].some(isCandidate) ? test.list.list : undefined;
  };
  if (test.kind === "and" || test.kind === "or")
    return test.operands.flatMap((operand) => picksMatchedBy(operand, candidate));
  if (test.kind === "let") return picksMatchedBy(test.body, candidate);
  const list = listHolding();
  const field = list && ownPick(list);
  return field ? [field] : [];
}
