// A random game without its rules: the cards, their fields, and the zones, inputs and places.
import { LATE_CHOICES, randomChoices } from "./choices.js";

// Each game uses only some features, because the compiler takes shortcuts for those that a game lacks.
const FEATURES = `metadata expressions defs blanks first whenBlanked clears strikes protects picks copy convert modify
  choices counts inputs zones boxes seats position rules requires copies groups order searches slots grid totals rounds texts
  required counted dependent late printed`.split(/\s+/);

const CHOICE_FEATURES = "copy convert picks clears choices required counted dependent late".split(" ");

const HOSTILE = [
  ["__proto__", "constructor", "toString", "a-b", "a_b", "aB", "class", "then", "3d", "0", "1", "árbol", "Árbol"],
  ["it's", 'say "hi"', "`${x}`", "*/", "back\\slash", "line\u2028break", "score", "hand", "self", "undefined", "龍"],
].flat();

/** Fields that no card prints: how `modify` gives each, and a score that reads it. */
const GIFTS = [
  { name: "heat", operation: "add", value: 2, worth: "hand.sum(c => c.heat)" },
  { name: "lucky", operation: "set", value: true, worth: "hand.count(c => c.lucky)" },
  { name: "stamp", operation: "set", value: "seal", worth: "hand.count(c => c.stamp === 'seal')" },
  { name: "marks", operation: "add", value: "scar", worth: "hand.flatMap(c => c.marks).length" },
];

function namesFor(dice, prefix, count, hostile) {
  const odd = hostile ? dice.shuffled(HOSTILE) : [];
  return Array.from({ length: count }, (_, i) => odd[i] ?? `${prefix}${i}`);
}

function randomGrid({ int, pick }) {
  const bounds = pick([
    {},
    {},
    { columns: 3, rows: 3 },
    { columns: int(1, 4), rows: int(2, 4) },
    { columns: 7, rows: 6 },
  ]);
  return { shape: pick(["square", "hex"]), ...bounds };
}

function randomSlots({ chance, int, pick, some, maybe }, cards) {
  const isAnyOf = (list) => list.map(({ id }) => `card.id === ${JSON.stringify(id)}`).join(" || ");
  const pool = cards.filter((card) => !card.zone).slice(0, 12);
  const test = (list) =>
    chance(0.3) ? `card.is(${JSON.stringify(pick(cards.flatMap((card) => card.types)))})` : isAnyOf(some(list, 2, 5));
  const slot = () => ({
    on: test(pool.filter((_, i) => i % 2 === 0 || chance(0.2))),
    takes: test(pool.filter((_, i) => i % 2 === 1 || chance(0.1))),
    ...maybe(0.1, "min", () => 1),
    ...maybe(0.5, "max", () => int(1, 3)),
    ...maybe(0.4, "loose", () => true),
  });
  return Object.fromEntries(some(["top", "left", "rider"], 1, 3).map((name) => [name, slot()]));
}

export function randomDeck(dice) {
  const { int, chance, pick, some, times, maybe } = dice;
  const richness = pick([0.15, 0.3, 0.5, 0.8]);
  const uses = Object.fromEntries(FEATURES.map((feature) => [feature, chance(richness)]));
  uses.blanks ||= chance(0.4);
  uses.expressions ||= chance(0.3);
  // Games in which many cards choose are where `best` merges options and cuts its search short.
  const choosy = chance(0.25);
  if (choosy) for (const feature of CHOICE_FEATURES) uses[feature] ||= chance(0.55);

  uses.groups ||= uses.searches;
  uses.rules ||= uses.totals;
  uses.modify ||= uses.late;
  const grid = uses.grid && randomGrid(dice);

  // Searches stay quick over a small hand, or from neighbour to neighbour.
  uses.smallHands = uses.searches && !(grid && chance(0.4));

  const hostile = chance(0.25);
  const large = chance(0.12);
  const ids = namesFor(dice, "c", large ? pick([32, 33, 64, 65, 90]) : int(3, 12), hostile);
  const types = namesFor(dice, "t", large && chance(0.5) ? int(31, 40) : int(2, 5), hostile);
  const words = namesFor(dice, "w", 3, hostile);
  const uniqueness = pick([0, 0.5, 1, 1]);
  const limited = pick([0.4, 1]);
  const typeCounts = pick([[1], [1, 1, 1, 2], [0, 1, 2, 3]]);

  const zones = Object.fromEntries(
    Object.entries({
      discard: {},
      items: { scoring: true },
      market: { shared: true },
      goals: { scoring: true, shared: true },
    })
      .filter(() => uses.zones && chance(0.5))
      .map(([name, zone]) => [name, { ...zone, ...maybe(0.4, "maxCards", () => int(2, 4)) }]),
  );
  const withDefault = (input, value) => ({ ...input, ...maybe(0.6, "default", () => value) });
  const inputs = Object.fromEntries(
    Object.entries({
      tokens: withDefault({ min: pick([0, -3]), max: 9 }, int(0, 2)),
      crowned: withDefault({ type: "boolean" }, chance(0.5)),
      players: withDefault({ per: "table", min: 1, max: 6, ...maybe(0.5, "fromSeats", () => true) }, 3),
      round: withDefault({ per: "card", min: 1, max: 3 }, 2),
      ...maybe(uses.texts, "side", () => withDefault({ per: pick(["seat", "table"]), options: words }, words[1])),
      ...maybe(uses.rounds, "era", () => ({ per: "table", min: 1, ...maybe(0.5, "max", () => 9), fromRound: true })),
    }).filter(() => (uses.inputs || uses.rounds) && chance(0.5)),
  );
  const asked = (input, value) => (uses.texts && chance(0.5) ? { ...input, when: "read" } : withDefault(input, value));
  // A game's own names win over those of a feature that it does not declare.
  const extraFields = [
    ...(chance(0.1) ? times(20, 45, (i) => `f${i}`) : []),
    ...(hostile
      ? [
          ...(grid ? [] : ["x", "at"]),
          ...(uses.slots ? [] : ["host"]),
          ...(uses.totals || uses.rounds ? [] : ["total"]),
        ]
      : []),
  ];

  const metadata = () => ({
    ...maybe(0.7, "cost", () => int(-1, 4)),
    ...maybe(0.6, "color", () => pick(words)),
    ...maybe(0.4, "shiny", () => chance(0.6)),
    ...maybe(0.4, "tags", () => times(1, 3, () => pick(words))),
    ...maybe(0.2, "pips", () => times(1, 3, () => int(0, 4))),
    ...maybe(0.2, "weight", () => int(0, 3) + 0.5),
    ...maybe(hostile && 0.4, "odd key", () => int(0, 3)),
    ...Object.fromEntries(some(extraFields, 0, 9).map((name) => [name, int(-1, 6)])),
  });
  const printCard = (id, i) => {
    const count = pick(typeCounts);
    const own = types.length > 5 || i === 0 ? [types[i % types.length]] : [];
    return {
      id,
      ...maybe(0.9, "points", () => int(-3, 12)),
      types: [...new Set([...own, ...some(types.slice(0, 5), count, count)])],
      ...maybe(uniqueness, "unique", () => true),
      ...maybe(uses.copies && limited, "copies", () => int(1, 4)),
      ...maybe(uses.metadata, "metadata", metadata),
    };
  };

  const boxNames = namesFor(dice, "box", uses.boxes ? int(2, 3) : 1, hostile);
  const inFirstBox = uses.boxes ? ids.length - 1 : ids.length;
  const boxes = boxNames.map((name, i) => ({
    name,
    cards: (i === 0
      ? ids.slice(0, inFirstBox)
      : [...ids.slice(inFirstBox), ...some(ids.slice(0, inFirstBox), 0, 2)]
    ).map(printCard),
  }));
  for (const [zone, { scoring }] of Object.entries(zones)) {
    if (!scoring && chance(0.7)) continue;
    const place = () => (chance(0.2) ? ["cards", zone] : zone);
    boxes[0].cards.push(...times(1, 3, (i) => ({ ...printCard(`${zone}_${i}`, i), zone: place() })));
  }

  const cards = boxes.flatMap((box) => box.cards);
  const ruled = large && chance(0.7) ? some(cards, 8, 16) : cards;
  for (const card of ruled.filter((one) => !["discard", "market"].includes(one.zone))) {
    const declared = {
      ...maybe(uses.inputs && 0.15, "workers", () => asked({ max: 3 }, int(0, 1))),
      ...maybe(uses.texts && 0.3, "symbol", (options = some(words, 1, 3)) => asked({ options }, options[0])),
      ...maybe(uses.inputs && 0.1, "lit", () => withDefault({ type: "boolean" }, chance(0.5))),
    };
    if (Object.keys(declared).length > 0) card.inputs = declared;
    if (uses.texts && !declared.symbol && chance(0.4)) card.metadata = { ...card.metadata, symbol: pick(words) };
    const choices = randomChoices(dice, uses, card, words);
    if (Object.keys(choices).length > 0) card.choices = choices;
  }
  // How many scores are idioms, and how many cards have a score. Few rules leave the compiler most to leave out.
  const style = { choosy, idioms: pick([0, 0.5, 0.5, 1]), density: pick([0.4, 1, 1, 1.5]) };
  const gifts = uses.modify ? some(GIFTS, 0, 2) : [];
  return {
    ...style,
    uses,
    boxes,
    zones,
    inputs,
    grid,
    slots: uses.slots && randomSlots(dice, cards),
    words,
    cards,
    ruled,
    gifts,
    fields: fieldsOf(cards, inputs, gifts),
    defs: [],
  };
}

/** Any other field is an integer. */
const KINDS = {
  boolean: ["unique", "shiny", "lit", "lucky"],
  text: ["id", "color", "mode", "suit", "stamp", "symbol", "kin", "mood"],
  decimal: ["weight"],
  texts: ["types", "tags", "marks", "goods"],
  integers: ["pips", "bids"],
  cards: ["target", "crew", "second", "prey"],
};

/** Each field that some card has, with the values that it can hold and where they come from. */
function fieldsOf(cards, inputs, gifts) {
  const fields = new Map();
  const note = (name, origin, values) => {
    const kind = Object.keys(KINDS).find((key) => KINDS[key].includes(name)) ?? "integer";
    const known = fields.get(name) ?? { name, kind, values: [], origins: new Set() };
    known.origins.add(origin);
    fields.set(name, { ...known, values: [...new Set([...known.values, ...[values].flat()])] });
  };
  for (const { name, value } of gifts) note(name, "given", value);
  if (inputs.round) note("round", "input", [1, 2, 3]);
  for (const { id, points = 0, unique = false, types, metadata, inputs: own = {}, choices = {} } of cards) {
    for (const [name, value] of Object.entries({ id, points, unique, types, ...metadata }))
      note(name, "printed", value);
    for (const [name, { options }] of Object.entries(own))
      note(name, "input", options ?? (name === "lit" ? [true, false] : [0, 1, 2]));
    for (const [name, { options, from }] of Object.entries(choices)) {
      const computed = name === "rank" ? [0, 1, 2] : from === "hand" ? [] : cards.flatMap((card) => card.types);
      note(name, "choice", Array.isArray(options) ? options : computed);
    }
  }
  return [...fields.values()];
}

/** The fields that a rule of this phase may read. */
export function readableFields(deck, phase) {
  return deck.fields.filter(({ name, origins }) => {
    if (LATE_CHOICES.includes(name)) return ["late", "bonus", "rules", "tieBreak"].includes(phase);
    if (phase === "printed") return origins.size === 1 && origins.has("printed");
    return origins.has("printed") || origins.has("input") || !["requires", "choices"].includes(phase);
  });
}
