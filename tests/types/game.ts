// A game with every kind of key that a hand can have, and with awkward ids.
const is = (field, value) => ({ conditions: [{ condition: "equal", field, value }] });

export const harbour = {
  game: "Harbour */ ${x}",
  id: "harbour",
  version: "2",
  players: { min: 2, max: 4 },
  maxCards: 9,
  zones: { wrecks: { shared: true }, trophies: { scoring: true } },
  inputs: { tide: { per: "table", max: 3, default: 1 }, captain: { type: "boolean", default: false } },
  rules: { rank: "captain ? tide : 0" },
  requires: { crewed: "hand.length > 0" },
  tieBreak: [{ expr: "hand.length", order: "lowest", translation: "fewest" }],
  boxes: [
    {
      name: "base",
      cards: [
        { id: "schooner", points: 5, type: "ship", unique: true, metadata: { flag: "red", masts: 2, cargo: ["tea"] } },
        { id: "galleon", points: 9, type: "ship", copies: 2, metadata: { flag: "blue" }, penalty: { expr: "-2" } },
        { id: "sailor", points: 1, types: ["crew", "a-b"], bonus: { expr: "wrecks.length" } },
        { id: "mirage", unique: true, copy: { from: "all", attributes: { points: true }, ...is("type", "ship") } },
        { id: "twin", unique: true, copy: { from: "hand", attributes: { points: true }, ...is("type", "crew") } },
        { id: "painter", convert: { attribute: "types", ...is("type", "ship") } },
        { id: "pilot", clears: [{ type: "some", ...is("id", "galleon") }] },
        { id: "cook", bonus: { countOtherItems: [{ translation: "meals", max: 4 }] } },
        { id: "net", inputs: { fish: { max: 5 } }, bonus: { expr: "fish" } },
        {
          id: "wheel",
          choices: { turn: { options: ["port", "starboard"] } },
          bonus: { expr: "turn === 'port' ? 1 : 0" },
        },
        { id: "cup", zone: "trophies", inputs: { wins: { max: 3 } }, bonus: { expr: "wins" } },
        { id: "__proto__", points: 1, metadata: JSON.parse('{ "__proto__": 1, "toString": "no" }') },
        { id: "a-b", choices: { side: { options: [1, 2] } }, bonus: { expr: "side" } },
        { id: "a_b", choices: { side: { options: [3] } }, bonus: { expr: "side" } },
        { id: "3d", inputs: { on: { type: "boolean", default: false } }, bonus: { expr: "on ? 1 : 0" } },
      ],
    },
    {
      name: "storms",
      cards: [{ id: "schooner", points: 7, type: "ship", metadata: { flag: "blue" } }, { id: "gale" }],
    },
  ],
  translations: {
    cards: {
      schooner: { en: "Schooner", pt: "Escuna", "pt-BR": "Escuna BR" },
      galleon: { es: "Galeón" },
      ["__proto__"]: { en: "Prototype" },
    },
    others: { game: { es: "Puerto" }, ship: { en: "Ship", es: "Barco" }, red: { es: "rojo" } },
  },
  layouts: {
    selectedCards: {
      title: [{ type: "text", value: "%name% 5% %flag%", style: "title" }],
      subtitle: [
        { type: "text", value: "%type%", label: true },
        { type: "text", value: "(%masts%)" },
        { type: "space", value: "4" },
        { type: "copied" },
        { type: "converted" },
      ],
    },
    colors: [
      {
        type: "border",
        dialogCards: false,
        options: [
          { ...is("flag", "red"), color: "80ff0000", borderWidth: 10, borderSide: "left" },
          { ...is("type", "ship"), color: "ff0000ff" },
        ],
      },
      { type: "background", lightTheme: false, options: [{ ...is("type", "ship"), color: "ff101010" }] },
    ],
  },
};

/** Nothing can be scored without the game's own inputs. */
export const toll = {
  game: "Toll",
  inputs: {
    round: { per: "card", min: 1, max: 3 },
    coins: { max: 9 },
    players: { per: "table", max: 6, fromSeats: true },
  },
  rules: { purse: "coins + players" },
  boxes: [{ name: "base", cards: [{ id: "cart", bonus: { expr: "round" } }] }],
};

/** Slots, text inputs, and choices that are required, counted or worked out. */
export const wood = {
  game: "Wood",
  slots: {
    top: { on: "card.is('tree')", takes: "card.is('bird')" },
    left: { on: "card.is('tree')", takes: "card.is('beast')", max: 1 },
    moss: { on: "card.id === 'stump'", takes: "card.id === 'fern'", min: 1, max: 2, loose: true },
  },
  inputs: { season: { options: ["spring", "fall"], default: "spring" } },
  rules: { thaw: "season === 'spring' ? 1 : 0" },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "oak", type: "tree", metadata: { symbol: "oak" } },
        { id: "ash", type: "tree", metadata: { symbol: "ash" } },
        { id: "stump" },
        { id: "fern", points: 1 },
        { id: "owl", type: "bird", inputs: { symbol: { options: ["oak", "ash"], when: "read" } } },
        { id: "jay", type: "bird", choices: { hoard: { options: [1, 2], required: true } }, bonus: { expr: "hoard" } },
        { id: "deer", type: "beast", bonus: { expr: "hand.count(c => c.symbol === 'oak')" } },
        { id: "sign", inputs: { way: { options: ["north", "south"] } }, bonus: { expr: "way === 'north' ? 1 : 0" } },
        {
          id: "druid",
          choices: { charms: { options: ["sun", "rain", "wind"], count: 2, required: true } },
          bonus: { expr: "charms.includes('sun') ? 2 : 0" },
        },
        {
          id: "scout",
          choices: { mark: { options: { expr: "hand.map(c => c.symbol)" }, required: true } },
          bonus: { expr: "hand.count(c => c.symbol === mark)" },
        },
      ],
    },
  ],
};

const tiles = [{ name: "base", cards: [{ id: "lake", bonus: { expr: "self.neighbours.length" } }, { id: "hill" }] }];
export const openGrid = { game: "Open", grid: { shape: "hex" }, boxes: tiles };
export const boundedGrid = { game: "Bounded", grid: { shape: "square", columns: 2, rows: 2 }, boxes: tiles };

/** Only some tiles can be turned. */
export const park = {
  game: "Park",
  grid: { shape: "hex" },
  slots: { animal: { on: "card.is('tile')", takes: "!card.is('tile')", max: 1 } },
  boxes: [
    {
      name: "base",
      cards: [
        { id: "lake", type: "tile" },
        { id: "shore", type: "tile", inputs: { turn: { max: 5 } }, bonus: { expr: "turn" } },
        { id: "elk" },
        { id: "fox" },
      ],
    },
  ],
};

/** No lone hand can be scored. */
export const duel = {
  game: "Duel",
  rules: { lead: "hand.length - left.hand.length" },
  boxes: [{ name: "base", cards: [{ id: "sword" }] }],
};

/** Rounds, and no cards. */
export const tricks = {
  game: "Tricks",
  maxCards: 0,
  rounds: { max: 3 },
  inputs: { won: { max: 13 }, deal: { per: "table", max: 3, fromRound: true } },
  rules: { tricks: "won * deal" },
  boxes: [{ name: "base", cards: [] }],
};
