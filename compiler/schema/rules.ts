// Filters, and the rules that are built on them.
import Type, { type Static } from "typebox";
import { MAX_HAND } from "../../runtime/limits.js";
import { either, flag, integer, list, name, object, oneOf, optional, record, text } from "./builders.js";

export const Condition = object("A condition", "A test of one field of a card.", {
  condition: oneOf("How the field is compared with the value. On a list, `equal` tests membership.", [
    "equal",
    "notEqual",
    "greater",
    "less",
    "greaterOrEqual",
    "lessOrEqual",
  ]),
  field: name("`id`, `points`, `unique`, `type`, or the name of a metadata key, input or choice."),
  value: either("What the field is compared with.", Type.String(), Type.Number(), Type.Boolean()),
});

export const filter = {
  conditions: optional(list("Tests that a card must pass. Without any, every card matches.", Condition)),
  operator: optional(oneOf("Whether a card must pass all conditions (`and`, the default) or one.", ["and", "or"])),
  where: optional(text("An expression about `card` that must also hold, such as `card.points > self.points`.")),
};

const affectCards = optional(
  oneOf(
    "Which cards are looked at: `allExceptMe` leaves out the card with the rule, `all` includes it, `me` is it " +
      "alone. The default is `all` in `clears` and `protects`, and `allExceptMe` elsewhere.",
    ["allExceptMe", "all", "me"],
  ),
);

export const scopedFilter = { ...filter, affectCards };

export const after = (description: string) => optional(oneOf(description, ["blanking"]));

const test = {
  strategy: optional(
    oneOf("How cards must meet the conditions. The default is `oneCardFulfillSomeCondition`.", [
      "oneCardFulfillSomeCondition",
      "oneCardFulfillAllTheConditions",
      "eachConditionIsFulfilledByACard",
      "eachConditionIsFulfilledByAllCards",
      "unlessOneCardFulfillAllTheConditions",
    ]),
  ),
  ...scopedFilter,
};

export const Required = object("A `required` test", "The count is worth 0 unless this test holds.", test);

export const CountCards = object("A count of cards", "Points for each matching card.", {
  ...scopedFilter,
  multiply: optional(integer("Points for each matching card. Default 1. A negative number makes it a penalty.")),
  required: optional(Required),
});

export const InCollection = object("An `inCollection` rule", "Points that are paid once, if the strategy holds.", {
  ...test,
  points: integer("What it is worth. A negative number makes it a penalty."),
});

export const CountOtherItems = object("A count of items", "Points for things that the player counts, such as coins.", {
  translation: name("The key of its text in `translations.others`, and of the number in the hand's `counts`."),
  multiply: optional(integer("Points for each item. Default 1.")),
  max: optional(integer("The most items that score.", 0)),
  affectCards,
});

export const FromOptions = object("A `fromOptions` rule", "The best, worst or first of the options that hold, or 0.", {
  type: optional(
    oneOf("Which of the options that hold is taken. The default is `best`. For `first`, counts come before tests.", [
      "best",
      "worst",
      "first",
    ]),
  ),
  countCardsOptions: optional(list("Counts of cards. One holds if it matches a card.", CountCards)),
  inCollectionOptions: optional(list("Fixed points. One holds if its strategy does.", InCollection)),
  affectCards,
});

export const NamedFunction = object("A function", "A rule built into the catalog app. Use `expr` for a new one.", {
  name: name("The name of the built-in rule."),
  translation: optional(name("The key of its text in `translations.others`.")),
});

const ruleKinds = {
  affectCards,
  countCards: optional(list("Points for each matching card.", CountCards)),
  inCollection: optional(InCollection),
  fromOptions: optional(FromOptions),
  sumPointsOtherCards: optional(object("A sum of points", "The points of the matching cards.", scopedFilter)),
  expr: optional(
    either(
      "An integer expression, such as `5 * hand.count(c => c.is('animal'))`, or a list of them.",
      Type.String(),
      Type.Array(text("An integer expression, which is its own line in an explanation.")),
    ),
  ),
  translation: optional(name("The key in `translations.others` of the text that describes `expr`.")),
};

const bonusKinds = {
  ...ruleKinds,
  countOtherItems: optional(list("Points for things that the player counts.", CountOtherItems)),
  function: optional(NamedFunction),
};

export const Bonus = object("A bonus", "Points that depend on other cards. All its kinds add up.", bonusKinds);

export const Penalty = object(
  "A penalty",
  "Like `bonus`, but other cards can clear it. Values are added as written, so write them negative.",
  bonusKinds,
);

export const GameRule = either(
  "A score line of every seat: an integer expression, or an object like a card's `bonus`.",
  Type.String(),
  object("A game rule", "Kinds of bonus, which add up.", ruleKinds),
);

export const Blank = object("A blank rule", "Blanks cards, which then have no fields, bonus or penalty.", {
  strategy: optional(
    oneOf(
      "`otherCards` (the default) blanks each matching card. `myselfWith` blanks this card if a card matches, and " +
        "`myselfAtLeast` unless one does.",
      ["otherCards", "myselfWith", "myselfAtLeast"],
    ),
  ),
  ...scopedFilter,
  first: optional(flag("Runs before all other blanking, and stays in force even if this card is blanked.")),
  after: after("With `blanking`, it runs after the late changes, and sees only active cards."),
});

const numberOfCards = optional(integer("With `some`: the most cards that the player picks. Default 1.", 1, MAX_HAND));

export const Clear = object("A clear", "Lifts the penalties of matching cards.", {
  type: optional(
    oneOf(
      "`all` (the default) clears every matching card, and `some` those that the player picks. " +
        "`valueOfCondition` strikes one word from their penalties. `rules` removes their bonuses and late rules too.",
      ["all", "some", "valueOfCondition", "rules"],
    ),
  ),
  ...scopedFilter,
  numberOfCards,
  valueToIgnore: optional(name("With `valueOfCondition`: the type, id or other text to strike.")),
});

export const Protect = object("A protection", "Keeps matching cards from being blanked.", {
  type: optional(
    oneOf("`all` (the default) protects every matching card, and `some` those that the player picks.", ["all", "some"]),
  ),
  ...scopedFilter,
  numberOfCards,
  from: optional(
    oneOf("With `all` (the default) nothing blanks the cards; with `others` their own rules can.", ["all", "others"]),
  ),
});

export const Copy = object("A `copy` rule", "Lets the card take attributes of a matching card as printed.", {
  from: oneOf(
    "`hand` offers the other cards in the hand, `all` every card in play, and `neighbours` those that `left` or `right` list.",
    ["hand", "all", "neighbours"],
  ),
  attributes: object("`attributes`", "What is taken in place of the card's own. Each defaults to false.", {
    name: optional(flag("The id, as other rules see it.")),
    types: optional(flag("The types.")),
    points: optional(flag("The base points.")),
    bonus: optional(flag("The bonus, with `clears`, `protects` and `modify`.")),
    penaltyBonus: optional(flag("The whole penalty, blank rules included.")),
  }),
  ...filter,
});

export const Convert = object("A `convert` rule", "Lets the player replace the types of one other matching card.", {
  attribute: optional(oneOf("What is replaced. Only `types` can be.", ["types"])),
  numberOfTypes: optional(integer("How many different types the card gets. Default 1.", 1)),
  ...filter,
});

export const ModifyValue = either(
  'A literal, or `{"expr": "..."}`.',
  Type.String(),
  Type.Number(),
  Type.Boolean(),
  Type.Array(either("An item of the list.", Type.String(), integer("An integer."))),
  object("A computed value", "A value that is worked out for each card.", {
    expr: text("An expression, which may read `card`."),
  }),
);

export const Modify = object("A `modify` rule", "Changes the types, points or metadata of every matching card.", {
  ...scopedFilter,
  set: optional(record("Fields to replace, with their new values.", ModifyValue)),
  add: optional(record("Items to append to lists, and amounts to add to integers.", ModifyValue)),
  remove: optional(record("Items to drop from lists, and amounts to subtract from integers.", ModifyValue)),
  after: after("With `blanking`, it runs only if its card is active, and sees and changes only active cards."),
});

export type ConditionFile = Static<typeof Condition>;
/** The keys that every rule about cards shares. */
export type FilterFile = Static<Type.TObject<typeof scopedFilter>>;
export type RequiredFile = Static<typeof Required>;
export type CountCardsFile = Static<typeof CountCards>;
export type InCollectionFile = Static<typeof InCollection>;
export type FromOptionsFile = Static<typeof FromOptions>;
export type NamedFunctionFile = Static<typeof NamedFunction>;
export type BonusFile = Static<typeof Bonus>;
export type ClearFile = Static<typeof Clear>;
export type ModifyValueFile = Static<typeof ModifyValue>;
export type ModifyFile = Static<typeof Modify>;
