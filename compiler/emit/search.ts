// search.ts: what `best` and a search know about the rules, so that they can skip most combinations of choices.
import type { CardBounds, Limits } from "../analyse/search.js";
import { copiesRules } from "../analyse/sets.js";
import type { Sight } from "../analyse/sight.js";
import type { Card } from "../tree/game.js";
import { type Code, code, identifier, json, list, object, someOf } from "./code.js";
import { maskOf, textOf, titleOf } from "./constants.js";
import { evaluatorOf } from "./functions.js";
import { camelCase } from "./names.js";
import type { Output } from "./output.js";
import { rt } from "./runtime.js";

export const SIGHTS = identifier("gameSights");
export const BOUNDS = identifier("gameBounds");
export const SAFETIES = identifier("gameSafeties");

function sightCode(output: Output, { ids, types, twins, anyId, anyType }: Sight, card?: Card): Code {
  const { masksTypes } = output.analysis.storage;
  const masks = masksTypes && !anyType ? types.map((group) => maskOf(output, group)) : [];
  const copy = card?.copy?.from === "hand" ? undefined : card?.copy;
  // Without masks there is nothing to compare types by, so such a copy is tried like one of rules: in full.
  const takes = copy && {
    id: copy.takes.id,
    types: copy.takes.types,
    points: copy.takes.points,
    rules: copiesRules(card!) || !masksTypes,
  };
  return object([
    ["ids", anyId ? undefined : someOf([...ids].map((id) => textOf(output, id)))],
    ["types", someOf([...new Map(masks.map((mask) => [mask.text, mask])).values()])],
    ["twins", twins || undefined],
    ["anyId", anyId || undefined],
    ["anyType", anyType || undefined],
    ["takes", takes && json(takes)],
  ]);
}

function limitsCode(output: Output, part: string, limits: Limits | undefined): Code | undefined {
  const limit = (side: "most" | "least"): Code => {
    const terms = limits![side];
    if (terms.every((term) => term.kind === "literal"))
      return code`${terms.reduce((sum, term) => sum + Number(term.value), 0)}`;
    const name = camelCase(`${output.owner} ${part} at ${side}`, "card");
    return output.share(evaluatorOf(output, { phase: "early" }, { name }, terms));
  };
  return (
    limits &&
    object([
      ["most", limit("most")],
      ["least", limit("least")],
    ])
  );
}

function boundsCode(output: Output, card: Card, { bonus, penalty, copiesFreely, modifiesFreely }: CardBounds): Code {
  output.owner = titleOf(output, card);
  return object([
    ["bonus", limitsCode(output, "bonus", bonus)],
    ["penalty", limitsCode(output, "penalty", penalty)],
    ["copiesFreely", copiesFreely || undefined],
    ["modifiesFreely", modifiesFreely || undefined],
  ]);
}

export function declareSearch(output: Output): void {
  const { game, search } = output.analysis;
  const { sights, bounds, safeties, idleClears } = search;
  const declare = (name: Code, type: Code, doc: string, value: Code): unknown =>
    output.add({ kind: "const", name, type, doc, value });
  declare(
    SIGHTS,
    rt.Sights,
    "What each card's rules can see of the other cards, in file order.",
    object([
      ["cards", list(sights?.cards.map((sight, i) => sightCode(output, sight, game.cards[i])) ?? [])],
      ["rules", sights ? sightCode(output, sights.rules) : code`{}`],
      ["idleClears", idleClears],
    ]),
  );
  const cards = bounds?.cards.map((one, i) => boundsCode(output, game.cards[i]!, one)) ?? [];
  output.owner = "game";
  declare(
    BOUNDS,
    rt.Bounds,
    "The most and least that each card can be worth while choices are open, in file order.",
    object([
      ["cards", list(cards)],
      ["rules", limitsCode(output, "rules", bounds?.rules)],
    ]),
  );
  declare(SAFETIES, code`readonly ${rt.Safety}[]`, "Which hands cannot break each requirement.", json(safeties));
}
