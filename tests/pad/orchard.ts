// A small game with one of everything that the pad shows, and texts that look like markup.
export const MARKUP = `<img src=x onerror="document.title='run'">`;

const text = (value, rest) => ({ type: "text", value, ...rest });

export const orchard = {
  game: "Orchard",
  players: { min: 2, max: 4 },
  zones: { market: { shared: true } },
  inputs: { years: { min: 5, max: 99 } },
  requires: { small_hand: "hand.length <= 8" },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "apple", type: "fruit", points: 3, metadata: { number: 7 } },
        { id: "stone", type: "rock", points: 1, copies: 3 },
        { id: "bee", type: "insect", points: 1, unique: true, bonus: { expr: "3 * hand.count(c => c.is('fruit'))" } },
        { id: "wasp", type: "insect", points: 1, penalty: { expr: "-5" } },
        { id: "net", type: "tool", clears: [{ type: "some", where: "card.is('fruit')" }] },
        { id: "graft", type: "tool", convert: { attribute: "types", numberOfTypes: 1 } },
        { id: "mirror", type: "tool", copy: { from: "all", attributes: { types: true, points: true } } },
        { id: "seed", type: "tool", choices: { size: { options: [1, 2, 3] } }, bonus: { expr: "self.size" } },
        { id: "basket", type: "tool", bonus: { countOtherItems: [{ translation: "constructor" }] } },
        { id: "trader", type: "person", bonus: { expr: "market.length" } },
        { id: "oak", type: "tree", bonus: { expr: "years" } },
        { id: "fence", type: "tool", bonus: { expr: "left.hand.length" } },
        { id: "__proto__", type: "person" },
      ],
    },
    { name: "winter", cards: [{ id: "frost", points: 50 }] },
  ],
  translations: {
    cards: { apple: { en: "Apple", ru: "Яблоко" }, ["__proto__"]: { en: MARKUP, ru: MARKUP } },
    others: { constructor: { en: "Pears picked", ru: "Собрано груш" } },
  },
  layouts: {
    selectedCards: {
      title: [text("%name%", { style: "title" })],
      subtitle: [
        text("%type%", { style: "nano", label: true }),
        { type: "space", value: 12 },
        { type: "copied" },
        { type: "converted" },
      ],
    },
    dialogCards: { title: [text("%name%", { style: "title" }), text("(%number%)", { style: "nano" })], subtitle: [] },
    colors: [
      { type: "border", darkTheme: false, options: [{ color: "ff112233", borderWidth: 10, borderSide: "left" }] },
      { type: "border", lightTheme: false, options: [{ color: "80aabbcc", borderWidth: 3, borderSide: "bottom" }] },
      { type: "border", selectedCards: false, options: [{ color: "ff00ff00", borderWidth: 2 }] },
      { type: "background", dialogCards: false, options: [{ where: "card.is('fruit')", color: "ff801010" }] },
    ],
  },
};

/** The kinds of choice that Orchard lacks. */
export const guild = {
  game: "Guild",
  players: { min: 1, max: 4 },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "smith", type: "worker", points: 2, metadata: { skills: ["iron", "gold"] } },
        { id: "baker", type: "worker", points: 5, metadata: { skills: ["bread"] } },
        {
          id: "teacher",
          choices: {
            pupil: { from: "hand", where: "card.is('worker')" },
            skill: { options: { expr: "pupil.flatMap(c => c.skills)" }, required: true },
          },
          bonus: { expr: "skill === 'gold' ? 10 : skill === 'bread' ? 1 : 0" },
        },
        { id: "dice", choices: { faces: { options: [1, 2, 4], count: 2 } }, bonus: { expr: "faces.sum(n => n)" } },
        { id: "spy", copy: { from: "neighbours", where: "card.is('worker')", attributes: { points: true } } },
      ],
    },
  ],
};

/** In rounds, with a choice whose worth depends on the earlier ones. */
export const comeback = {
  game: "Comeback",
  players: { min: 2, max: 4 },
  rounds: { max: 5 },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "ten", points: 10 },
        {
          id: "bet",
          choices: { on: { options: ["safe", "past"] } },
          bonus: { expr: "self.on === 'past' ? 2 * me.before : 2" },
        },
      ],
    },
  ],
};

const count = (max) => ({ max, default: 0 });

/** Nothing but inputs and rounds: two that everyone gives, and rare bonuses that pay only with an exact bid. */
export const tricks = {
  game: "Tricks",
  players: { min: 2, max: 6 },
  maxCards: 0,
  rounds: { max: 10 },
  inputs: { bid: count(10), won: count(10), pirates: count(6), king: { type: "boolean", default: false } },
  rules: { bid: "bid === won ? 20 + 10 * won + 30 * pirates + (king ? 40 : 0) : -10 * max(bid - won, won - bid)" },
  boxes: [{ name: "base", cards: [] }],
};

/** A tableau, which draws a card's questions only on request. */
export const aviary = {
  game: "Aviary",
  slots: { top: { on: "card.id === 'tree'", takes: "card.id === 'owl'" } },
  boxes: [
    { name: "base", cards: [{ id: "tree" }, { id: "owl", inputs: { eggs: count(3) }, bonus: { expr: "eggs" } }] },
  ],
};
