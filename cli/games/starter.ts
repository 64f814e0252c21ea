// The game that `tanteo init` writes. It is text, so that it is laid out as a person would type it.

const CARDS = `\
        { "id": "apple", "points": 3, "types": ["fruit"] },
        { "id": "pear", "points": 2, "types": ["fruit"], "bonus": { "expr": "hand.some(c => c.id === 'apple') ? 4 : 0" } },
        {
          "id": "bee",
          "points": 1,
          "types": ["animal"],
          "bonus": {
            "countCards": [{ "multiply": 2, "conditions": [{ "condition": "equal", "field": "type", "value": "fruit" }] }]
          }
        },
        { "id": "crow", "points": 9, "types": ["animal"], "blanks": [{ "where": "card.is('fruit')" }] },
        { "id": "scarecrow", "points": 2, "unique": true, "clears": [{ "where": "card.id === 'crow'" }] }
`;

const NAMES = `\
    "cards": {
      "apple": { "en": "Apple", "es": "Manzana" },
      "pear": { "en": "Pear", "es": "Pera" },
      "bee": { "en": "Bee", "es": "Abeja" },
      "crow": { "en": "Crow", "es": "Cuervo" },
      "scarecrow": { "en": "Scarecrow", "es": "Espantapájaros" }
    },
`;

/** The byte-order mark tells Excel that the file is UTF-8. */
export const starterSheet = `\ufeff\
id,points,types,unique,bonus,name.en,name.es
apple,3,fruit,,,Apple,Manzana
pear,2,fruit,,hand.some(c => c.id === 'apple') ? 4 : 0,Pear,Pera
bee,1,animal,,2 * hand.count(c => c.is('fruit')),Bee,Abeja
crow,9,animal,,,Crow,Cuervo
scarecrow,2,,TRUE,,Scarecrow,Espantapájaros
`;

const CARDS_BESIDE_SHEET = `\
        "cards.csv",
        { "id": "crow", "blanks": [{ "where": "card.is('fruit')" }] },
        { "id": "scarecrow", "clears": [{ "where": "card.id === 'crow'" }] }
`;

/** A game that is in no folder yet has a title alone. */
export function starterGame(name: string, schema: string | undefined, csv: boolean): string {
  const head = schema === undefined ? { format: 1, game: name } : { $schema: schema, format: 1, id: name, game: name };
  return `${JSON.stringify(head, null, 2).slice(0, -2)},
  "maxCards": 7,
  "boxes": [
    {
      "name": "base",
      "cards": [
${csv ? CARDS_BESIDE_SHEET : CARDS}      ]
    }
  ],
  "translations": {
${csv ? "" : NAMES}    "others": {
      "base": {
        "en": "Base game",
        "es": "Juego básico",
        "de": "Grundspiel",
        "pt": "Jogo base",
        "it": "Gioco base",
        "pl": "Podstawka",
        "ru": "Базовая игра"
      },
      "fruit": { "en": "Fruit", "es": "Fruta", "de": "Obst", "pt": "Fruta", "it": "Frutta", "pl": "Owoc", "ru": "Фрукт" },
      "animal": {
        "en": "Animal",
        "es": "Animal",
        "de": "Tier",
        "pt": "Animal",
        "it": "Animale",
        "pl": "Zwierzę",
        "ru": "Животное"
      }
    }
  }
}
`;
}

export const bareGame = `{
  "game": "My game",
  "boxes": [
    {
      "name": "base",
      "cards": [
        { "id": "apple", "points": 2 }
      ]
    }
  ]
}
`;

export const starterExamples = `[
  { "name": "A bee earns 2 for each fruit", "hand": ["apple", "apple", "bee"], "total": 11 },
  { "name": "A pear earns 4 beside an apple", "hand": ["pear", "apple"], "total": 9 },
  { "name": "A crow blanks fruit", "hand": ["crow", "apple", "bee"], "total": 10 },
  { "name": "A scarecrow clears the crow's penalty", "hand": ["crow", "apple", "scarecrow"], "total": 14 },
  { "name": "There is only one scarecrow", "hand": ["scarecrow", "scarecrow"], "error": "repeated-card" }
]
`;
