// Random rules for one card, or for the game when there is no card.
import { readableFields } from "./deck.js";
import { expressionsFor } from "./expressions.js";
import { idiomsFor } from "./idioms.js";

const ORDERINGS = ["greater", "less", "greaterOrEqual", "lessOrEqual"];
const STRATEGIES = [
  "oneCardFulfillSomeCondition",
  "oneCardFulfillAllTheConditions",
  "eachConditionIsFulfilledByACard",
  "eachConditionIsFulfilledByAllCards",
  "unlessOneCardFulfillAllTheConditions",
];

export function rulesFor(dice, deck, self) {
  const { int, chance, pick, some, times, oneOf, maybe } = dice;
  const { uses } = deck;
  const field = (name) => deck.fields.find((one) => one.name === name);
  const commonValue = ({ name, values }) => pick(name === "types" && chance(0.8) ? values.slice(0, 5) : values);
  const about = (phase, depth) =>
    expressionsFor(dice, deck, { phase, self, depth, variables: [{ name: "card", kind: "card" }] });

  function condition(phase) {
    const readable = readableFields(deck, phase).filter(({ kind }) => kind !== "cards");
    const chosen = chance(0.65) ? field(pick(["types", "types", "types", "id"])) : pick(readable);
    const ordered = chosen.kind === "integer" || chosen.kind === "decimal";
    const value = commonValue(chosen);
    return {
      condition: ordered && chance(0.7) ? pick(ORDERINGS) : pick(["equal", "equal", "equal", "notEqual"]),
      field: chosen.name === "types" && chance(0.8) ? "type" : chosen.name,
      value: chosen.kind === "integer" && chance(0.1) ? String(value) : value,
    };
  }

  const tests = (phase) => ({
    ...maybe(0.8, "conditions", () => times(1, pick([1, 1, 2, 3]), () => condition(phase))),
    ...maybe(uses.expressions && deck.idioms < 1 && 0.3, "where", () => about(phase, int(0, 2)).boolean()),
  });
  const affects = () => maybe(self && 0.25, "affectCards", () => pick(["all", "all", "allExceptMe", "me"]));
  const bareFilter = (phase) => {
    const written = tests(phase);
    return {
      ...written,
      ...maybe(written.conditions?.length > 1 ? 1 : written.conditions && 0.5, "operator", () =>
        pick(["and", "or", "or"]),
      ),
    };
  };
  const filter = (phase) => ({ ...bareFilter(phase), ...affects() });

  function bonus(negativeOdds) {
    const worth = () => (chance(negativeOdds) ? -int(1, 9) : int(0, 9));
    const test = () => ({ ...tests("bonus"), ...affects(), ...maybe(0.8, "strategy", () => pick(STRATEGIES)) });
    const paidTest = () => ({ ...test(), points: worth() });
    const count = () => ({ ...filter("bonus"), ...maybe(0.9, "multiply", worth), ...maybe(0.2, "required", test) });
    const expr = () => {
      if (chance(deck.idioms)) return idiomsFor(dice, deck, "bonus", self).integer();
      const makers = expressionsFor(dice, deck, { phase: "bonus", self, depth: int(1, 3) });
      return uses.order && chance(0.4) ? makers.fingerprint() : makers.integer();
    };
    const items = () => ({
      translation: pick(["coins", "gems"]),
      multiply: worth(),
      ...maybe(0.5, "max", () => int(1, 4)),
      ...affects(),
    });
    const options = () => ({
      ...maybe(0.8, "type", () => pick(["best", "worst", "first"])),
      ...maybe(0.7, "countCardsOptions", () => times(1, 2, count)),
      inCollectionOptions: times(1, 2, paidTest),
    });
    if (deck.idioms === 1) return { expr: expr() };
    const kind = () =>
      oneOf(
        () => ({ countCards: times(1, 2, count) }),
        () => ({ countCards: [count()] }),
        () => ({ inCollection: paidTest() }),
        () => ({ fromOptions: options() }),
        chance(0.4) && (() => ({ sumPointsOtherCards: filter("bonus") })),
        self && uses.counts && (() => ({ countOtherItems: [items()] })),
        uses.expressions && (() => ({ expr: expr() })),
        uses.expressions && (() => ({ expr: times(1, 2, expr) })),
      );
    return Object.assign(affects(), ...times(1, 2, kind));
  }

  const isLate = () => uses.late && chance(0.5);
  const afterBlanking = { after: "blanking" };
  /** A filter, which is often the cards that the card has picked. */
  const aim = (phase) => {
    const picks = ["target", "crew", "second", ...(phase === "late" ? ["prey"] : [])].filter(
      (name) => self.choices?.[name],
    );
    return picks.length > 0 && chance(0.7) ? { where: `${pick(picks)}.includes(card)` } : filter(phase);
  };

  const blank = (late = isLate()) => ({
    ...aim(late ? "late" : "blanks"),
    ...maybe(0.75, "strategy", () => pick(["otherCards", "myselfWith", "myselfAtLeast"])),
    ...(late ? afterBlanking : maybe(uses.first && 0.25, "first", () => true)),
  });

  const reach = () =>
    uses.picks && chance(0.5)
      ? { type: "some", ...maybe(0.5, "numberOfCards", () => int(1, 2)) }
      : maybe(0.5, "type", () => "all");
  const word = () => commonValue(field(pick(["types", "types", "types", "id", "color", "tags"].filter(field))));
  const clear = () =>
    uses.late && chance(0.4)
      ? { ...aim("clears"), type: "rules" }
      : {
          ...filter("clears"),
          ...(uses.strikes && (!uses.clears || chance(0.6))
            ? { type: "valueOfCondition", valueToIgnore: word() }
            : reach()),
        };
  const protects = () => {
    const from = maybe(0.6, "from", () => pick(["all", "others"]));
    return times(1, 2, () => ({ ...filter("clears"), ...reach(), ...from }));
  };

  function copy() {
    const from = pick(["hand", "all", ...(uses.seats ? ["neighbours"] : [])]);
    const taken = some(["name", "types", "points", "bonus", "penaltyBonus"], 1, 5);
    const attributes = Object.fromEntries(taken.map((name) => [name, true]));
    return { from, attributes, ...(chance(0.6) ? bareFilter(from === "hand" ? "changes" : "printed") : {}) };
  }

  function change(phase) {
    const changeable = deck.fields.filter(
      ({ name, origins }) =>
        (origins.has("printed") || origins.has("given")) && !["id", "unique", "weight"].includes(name),
    );
    const target = chance(0.4) ? field("types") : pick(changeable);
    // Which of two late values stands is specified only for numbers.
    const computed = uses.expressions && chance(0.4) && (phase !== "late" || target.kind === "integer");
    const makers = about(phase, 1);
    const items = () => (chance(0.5) ? commonValue(target) : [...new Set(times(1, 2, () => commonValue(target)))]);
    const value = {
      integer: () => (computed ? { expr: `${makers.integer()} % 10` } : int(-2, 5)),
      boolean: () => (computed ? { expr: makers.boolean() } : chance(0.5)),
      text: () => (computed ? { expr: makers.textLike(target) } : commonValue(target)),
      texts: () => (computed ? { expr: chance(0.3) ? `self.${target.name}` : makers.textLike(target) } : items()),
      integers: items,
    }[target.kind]();
    const gift = deck.gifts.find(({ name }) => name === target.name);
    const operation =
      gift?.operation ?? (["boolean", "text"].includes(target.kind) ? "set" : pick(["set", "add", "add", "remove"]));
    return { [operation]: { [target.name]: value } };
  }

  function modify() {
    const phase = isLate() ? "late" : "changes";
    const rule = Object.assign(aim(phase), ...times(1, 2, () => change(phase)), phase === "late" && afterBlanking);
    const chosen = pick(["suit", "kin", ...(phase === "late" ? ["mood"] : [])].filter((name) => self.choices?.[name]));
    return chosen && chance(0.6)
      ? { ...rule, [pick(["add", "remove", phase === "late" ? "add" : "set"])]: { types: { expr: chosen } } }
      : rule;
  }

  /** A line that makes a choice matter. */
  function payFor(name) {
    const { kind } = field(name);
    if (kind === "cards") return `${name}${pick(["", ".all"])}.sum(c => c${pick(["", ".printed"])}.points)`;
    if (kind === "integer" || kind === "integers")
      return kind === "integer" ? name : `${name}.${pick(["sum()", "at(0)"])}`;
    const word = JSON.stringify(commonValue(field(name)));
    if (kind === "texts") return `${name}.includes(${word}) ? ${int(-5, 9)} : ${name}.length`;
    return ["suit", "kin", "mood"].includes(name)
      ? `hand.count(c => c.is(${name}))`
      : `${name} === ${word} ? ${int(-5, 9)} : 0`;
  }

  const survivors = () =>
    some(
      deck.fields.filter(({ origins }) => origins.size === 1 && origins.has("printed")),
      0,
      2,
    );

  /** The keys to add to the card. */
  function forCard() {
    const scores = {
      ...maybe(deck.density * 0.65, "bonus", () => bonus(0.25)),
      ...maybe(deck.density * 0.2, "penalty", () => bonus(0.9)),
    };
    for (const [name, choice] of Object.entries(self.choices ?? {})) {
      if (choice.from === "hand" && !choice.where && chance(0.5)) Object.assign(choice, bareFilter("choices"));
      if (chance(0.4)) scores.bonus = { ...scores.bonus, expr: [scores.bonus?.expr ?? [], payFor(name)].flat() };
    }
    if (["discard", "market"].includes(self.zone)) return {};
    if (typeof self.zone === "string") return scores;
    return {
      ...scores,
      ...maybe(uses.blanks && 0.45, "blanks", () => times(1, 2, () => blank())),
      ...maybe(uses.whenBlanked && 0.25, "whenBlanked", () =>
        [...new Set(["types", ...survivors().map(({ name }) => name)])].slice(chance(0.8) ? 0 : -1),
      ),
      ...maybe((uses.clears || uses.strikes) && 0.25, "clears", () => times(1, 2, clear)),
      ...maybe(uses.protects && 0.2, "protects", protects),
      ...maybe(uses.copy && (deck.choosy ? 0.35 : 0.2), "copy", copy),
      ...maybe(uses.convert && (deck.choosy ? 0.25 : 0.15), "convert", () => ({
        attribute: "types",
        ...maybe(0.5, "numberOfTypes", () => int(1, Math.min(2, field("types").values.length))),
        ...(chance(0.5) ? bareFilter("changes") : {}),
      })),
      ...maybe(uses.modify && (self.choices ? 0.5 : 0.2), "modify", () => times(1, 2, modify)),
    };
  }

  return { forCard, bonus, filter };
}
