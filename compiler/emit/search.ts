// search.ts: what `best` and a search know about the rules, so that they can skip most combinations of choices.
import { Bounder, type Side } from "../analyse/bounds.js";
import { matchesOnlySelf, ruleExpressions } from "../analyse/expressions.js";
import { copiesRules } from "../analyse/sets.js";
import { cardSight, type Sight, sightOf } from "../analyse/sight.js";
import { seesIdleClears } from "../analyse/provocations.js";
import { INTEGER, input, ME } from "../tree/build.js";
import type { Expression } from "../tree/expression.js";
import type { Card, Game } from "../tree/game.js";
import { mayModify } from "./asks.js";
import { type Code, code, join, json, list, object } from "./code.js";
import { valueOf } from "./expression.js";
import { OutputFile } from "./file.js";
import { prepare, seatFunction } from "./functions.js";
import type { Layout } from "./layout.js";
import { stemOf } from "./lines.js";
import type { OutputModule } from "./module.js";
import { RUNTIME_VALUES } from "./names.js";
import { choiceKeys } from "../analyse/order.js";
import { SLACK } from "../analyse/ranges.js";

function sightCode(file: OutputFile, { ids, types, twins, anyId, anyType }: Sight, card?: Card): Code {
  const { masksTypes } = file.layout;
  const masks =
    masksTypes && !anyType
      ? new Map(types.map((group) => file.mask(group)).map((mask) => [mask.text, mask]))
      : new Map<string, Code>();
  const copy = card?.copy?.from === "all" ? card.copy : undefined;
  // Without masks there is nothing to compare types by, so such a copy is tried like one of rules: in full.
  const takes = copy && {
    id: copy.takes.id,
    types: copy.takes.types,
    points: copy.takes.points,
    rules: copiesRules(card!) || !masksTypes,
  };
  return object([
    ["ids", ids.size > 0 && !anyId ? list([...ids].map((id) => file.symbol(id))) : undefined],
    ["types", masks.size > 0 ? list([...masks.values()]) : undefined],
    ["twins", twins || undefined],
    ["anyId", anyId || undefined],
    ["anyType", anyType || undefined],
    ["takes", takes && json(takes)],
  ]);
}

function sightsOf(file: OutputFile): Code {
  const { game } = file.layout;
  const merges = game.cards.some((card) => card.convert || card.copy?.from === "all");
  return object([
    ["cards", list(merges ? game.cards.map((card) => sightCode(file, cardSight(game, card), card)) : [])],
    ["rules", merges ? sightCode(file, sightOf(game, ruleExpressions(game))) : code`{}`],
    ["idleClears", seesIdleClears(game)],
  ]);
}

function limitsOf(file: OutputFile, stem: string, lines: readonly Expression[]): Code | undefined {
  if (lines.length === 0) return undefined;
  const limit = (name: string, side: Side): Code => {
    const bounder = new Bounder(file.layout.ranges, input(ME, SLACK, INTEGER));
    const bounds = lines.map((line) => prepare(file, bounder.ofLine(prepare(file, line), side)));
    if (bounds.every((bound) => bound.kind === "literal"))
      return code`${bounds.reduce((sum, bound) => sum + Number(bound.value), 0)}`;
    const header = { name: stem + name, returns: code`number` };
    return file.share(
      seatFunction(file, header, (body) => [
        code`return ${join(
          bounds.map((bound) => valueOf(body, bound)),
          " + ",
        )};`,
      ]),
    );
  };
  return object([
    ["most", limit("AtMost", 1)],
    ["least", limit("AtLeast", -1)],
  ]);
}

function modifiesFreely(game: Game, card: Card): boolean {
  if (!mayModify(game, card)) return false;
  const changesPoints = card.modify.some((rule) =>
    rule.changes.some(({ field }) => field.kind === "builtin" && field.name === "points"),
  );
  return changesPoints || copiesRules(card) || !card.modify.every((rule) => matchesOnlySelf(rule.filter));
}

function boundsOf(file: OutputFile): Code {
  const { game } = file.layout;
  if (!game.cards.some((card) => choiceKeys(card).length > 0)) return code`{ cards: [] }`;
  const cards = game.cards.map((card) =>
    object([
      [
        "bonus",
        limitsOf(
          file,
          `${stemOf(card)}Bonus`,
          card.bonus.map((line) => line.value),
        ),
      ],
      [
        "penalty",
        limitsOf(
          file,
          `${stemOf(card)}Penalty`,
          card.penalty.map((line) => line.value),
        ),
      ],
      ["copiesFreely", card.copy?.takes.points || copiesRules(card) || undefined],
      ["modifiesFreely", modifiesFreely(game, card) || undefined],
    ]),
  );
  return object([
    ["cards", list(cards)],
    ["rules", limitsOf(file, "gameRules", ruleExpressions(game))],
  ]);
}

export function searchModule(layout: Layout, runtimeImport: string): OutputModule {
  const file = new OutputFile(layout);
  file.beforeBlanking = true;
  const sights = "What each card's rules can see of the other cards, in file order.";
  file.add({
    kind: "const",
    name: code`sights`,
    type: code`Sights`,
    value: sightsOf(file),
    exported: true,
    doc: sights,
  });
  const bounds = "The most and least that each card can be worth while choices are open, in file order.";
  file.add({
    kind: "const",
    name: code`bounds`,
    type: code`Bounds`,
    value: boundsOf(file),
    exported: true,
    doc: bounds,
  });
  return {
    path: "search.ts",
    summary: `What lets a search of ${layout.game.title} skip choices.`,
    imports: [
      { from: runtimeImport, values: [...RUNTIME_VALUES], types: ["Bounds", "Sights"] },
      { from: "./rules.js", types: ["Card", "Seat"] },
    ],
    declarations: file.declarations,
  };
}
