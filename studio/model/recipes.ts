// Rules to copy from the guide. Each fits the starter game, and a test checks that.

export const RECIPES: readonly { readonly on: "card" | "game"; readonly does: string; readonly json: string }[] = [
  { on: "card", does: "2 for each fruit", json: `"bonus": { "expr": "2 * hand.count(c => c.is('fruit'))" }` },
  { on: "card", does: "5 with a crow", json: `"bonus": { "expr": "hand.some(c => c.id === 'crow') ? 5 : 0" }` },
  { on: "card", does: "Loses 1 for each animal", json: `"penalty": { "expr": "-hand.count(c => c.is('animal'))" }` },
  { on: "card", does: "Fruit scores nothing", json: `"blanks": [{ "where": "card.is('fruit')" }]` },
  { on: "card", does: "Lifts the crow's penalty", json: `"clears": [{ "where": "card.id === 'crow'" }]` },
  { on: "game", does: "Points of no card", json: `"rules": { "big_hand": "hand.length >= 5 ? 10 : 0" }` },
  {
    on: "game",
    does: "A number to enter",
    json: `"inputs": { "coins": { "max": 50, "default": 0 } }, "rules": { "savings": "div(coins, 3)" }`,
  },
  { on: "game", does: "Which hands are legal", json: `"requires": { "hand_limit": "hand.length <= 6" }` },
];
