// A small game with a spreadsheet, a mod and examples, whose sloop is named in every way that a card can be.
export const GAME = `{
  "game": "Harbour",
  "zones": { "dock": {} },
  "inputs": { "coins": { "max": 9, "default": 0 } },
  "slots": { "berth": { "on": "card.id === 'pier'", "takes": "card.is('ship')", "loose": true } },
  "defs": {
    "ships": "hand.filter(c => c.is('ship'))",
    "model": "c => c.has('like') ? c.like : c.id",
    "fleet": [
      "name => { // of one model",
      "  const alike = ships.filter(c => model(c) === name);",
      "  return alike.length * 2;",
      "}"
    ]
  },
  "rules": { "purse": "coins + fleet('sloop')", "flags": "hand.count(c => c.flag === 'sloop')" },
  "boxes": [
    {
      "name": "base",
      "cards": [
        { "id": "sloop", "type": "ship", "points": 3, "metadata": { "flag": "red" } },
        { "id": "yawl", "type": "ship", "metadata": { "like": "sloop", "flag": "sloop" } },
        { "id": "pier", "type": "building", "bonus": { "expr": "ships.length + 1" } },
        { "id": "gull", "bonus": { "countCards": [{ "conditions": [{ "condition": "equal", "field": "id", "value": "sloop" }] }] } },
        { "id": "mirage", "copy": { "from": "hand", "attributes": { "name": true } } },
        { "id": "bet", "choices": { "on": { "options": ["sloop", "yawl"] } }, "bonus": { "expr": "hand.count(c => c.id === on)" } },
        { "id": "árbol", "todo": "🌳", "bonus": { "expr": "\\"\\u00e1rbol\\" === self.id ?\\t hand.count(c => c.id === \\"sl\\u006fop\\") : 0" } },
        "more.csv",
        { "id": "ferry", "points": 5 }
      ]
    }
  ],
  "translations": { "others": { "fleet": { "en": "Fleet" } } }
}
`;

export const HARBOUR = {
  "harbour/game.json": GAME,
  "harbour/more.csv": `id,types,bonus\nferry,"ship, slow","hand.count(c => c.id === ""sloop"" || c.id === 'ferry')"\ntug,ship,fleet('ferry')\n`,
  "harbour/examples.json": `[
  { "name": "sloop", "hand": ["sloop", "yawl", "gull", "árbol", "ferry", "tug"], "total": 19 },
  { "name": "entries", "hand": { "cards": [{ "id": "pier", "berth": ["sloop"] }, { "id": "mirage", "copy": "sloop" }, { "id": "bet", "on": "sloop" }], "dock": ["sloop"] }, "total": 9 },
  { "name": "table", "table": { "seats": [["sloop"], { "name": "sloop", "cards": ["ferry"] }] }, "totals": [5, 6] }
]`,
  "storm/modinfo.json": '{ "title": "Storm" }',
  "storm/data/game.json": `{
  "defs": { "fleet": "name => 10 * ships.count(c => c.id === name)" },
  "boxes": [{ "name": "base", "cards": [{ "id": "sloop", "points": 4 }, { "id": "wave", "bonus": { "expr": "fleet('sloop')" } }] }]
}`,
  "storm/texts/es.json": '{ "cards": { "sloop": "Balandra" }, "others": { "fleet": "Flota" } }',
  "storm/examples.json": '[{ "name": "wave", "hand": ["sloop", "wave"], "total": 24 }]',
};

export const [G, SHEET, EXAMPLES, , MOD, TEXTS] = Object.keys(HARBOUR);

/** The rule of the pier, which tests write over. */
export const PIER = "ships.length + 1";
