// The kinds of fault that scorers of this game are known for. Each total is worked out from the cards.
import { beforeAll, describe, expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { bundledGame } from "../support/paths.js";

const book = (card, type) => ({ id: "book_of_changes", convert: { card, types: [type] } });
const double = (copy) => ({ id: "doppelganger", copy });
const mirage = (copy) => ({ id: "mirage", copy });
const shapeshifter = (copy) => ({ id: "shapeshifter", copy });
const island = (card) => ({ id: "island", clear: [card] });
const angel = (card) => ({ id: "angel", protect: [card] });

const BASE = {
  blanking: [
    ["a blanked card blanks nothing", ["rainstorm", "wildfire", "king"], 8 + 8],
    ["a blanked card costs no penalty", ["blizzard", "great_flood", "knights"], 25 + 12],
    ["a blanked card gives no bonus", ["basilisk", "king", "sword_of_keth"], 35 + 7],
    ["a chain runs to its end", ["blizzard", "great_flood", "wildfire", "hydra"], 25 + 40],
    ["a card that blanks itself is no threat", ["smoke", "light_cavalry", "war_dirigible"], 17 + 35],
    ["a card that survives is a threat", ["smoke", "forge", "light_cavalry", "war_dirigible"], 27 + 9 + 17],
    ["a blanked card supports nothing", ["warship", "swamp", "blizzard"], 30],
    ["a blanked copy lends no name", ["hydra", mirage("swamp"), "blizzard"], 12 + 25],
    ["two cards that blank each other spare the rest", ["basilisk", double("basilisk"), "knights"], 12],
    ["a cycle of three falls whole", [book("blizzard", "leader"), "blizzard", "great_flood", "wildfire", "forge"], 21],
    ["Great Flood spares Mountain and Lightning", ["great_flood", "mountain", "lightning"], 32 + 9 + 11],
    ["Wildfire spares an unused wild card", ["wildfire", "mirage", "shapeshifter", "world_tree"], 40 + 2],
  ],
  clearing: [
    ["Island clears the card picked", [island("swamp"), "swamp", "knights"], 14 + 18 + 12],
    ["Island clears no other card", [island("forge"), "forge", "swamp"], 14 + 9 + 15],
    ["Island clears nothing unless asked", ["island", "swamp", "knights"], 14 + 15 + 12],
    ["a clear outlives its card", [island("wildfire"), "blizzard", "wildfire", "king"], 20 + 40 + 8],
    ["a clear lifts blanking and costs alike", ["protection_rune", "basilisk", "king", "dragon"], 1 + 35 + 8 + 30],
    ["a cleared card needs no support", ["cavern", "smoke"], 6 + 27],
    ["a cleared card can still be blanked", ["beastmaster", "hydra", "wildfire"], 9 + 40],
  ],
  "striking a word": [
    ["the rest of the penalty stands", ["rangers", "swamp", "forge"], 5 + 15 + 9],
    ["Warship helps against floods only", ["warship", "swamp", "dwarvish_infantry", "knights"], 23 + 18 + 13 + 12],
    ["Warship lifts a flood's blanking", ["warship", "great_flood", "knights"], 23 + 32 + 12],
    ["it reaches a card made a flood", [book("basilisk", "flood"), "basilisk", "warship", "light_cavalry"], 78],
    ["it misses a card that left the floods", [book("swamp", "beast"), "swamp", "warship", "island", "knights"], 67],
    ["it does not add to a list of exceptions", ["rangers", "wildfire"], 40],
    ["War Dirigible then needs no army", [book("rangers", "beast"), "rangers", "war_dirigible"], 3 + 5 + 35],
    ["War Dirigible still fears weather", ["rangers", "war_dirigible", "air_elemental"], 5 + 4],
  ],
  copying: [
    ["Doppelgänger takes the penalty and not the bonus", ["empress", double("empress"), "knights"], 20 + 10 + 20],
    ["a copy is another card", ["earth_elemental", double("earth_elemental")], 19 + 4],
    ["Shapeshifter takes no points or penalty", [shapeshifter("basilisk"), "knights"], 12],
    ["a copied name earns bonuses", [mirage("swamp"), "hydra"], 40],
    ["an unused wild card is nothing", ["mirage", "hydra"], 12],
    ["a total can be negative", ["warlock_lord", double("warlock_lord"), "king", "queen", "empress"], -30 + 8 + 6 + 5],
  ],
  converting: [
    ["a converted card satisfies itself", [book("magic_wand", "wizard"), "magic_wand"], 3 + 26],
    ["a converted card supports itself", [book("warship", "flood"), "warship"], 3 + 23],
    ["a converted card blanks itself", [book("rainstorm", "flame"), "rainstorm"], 3],
    ["Candle needs three different cards", [book("bell_tower", "wizard"), "bell_tower", "candle"], 3 + 23 + 2],
    ["Candle may be its own wizard", [book("candle", "wizard"), "bell_tower", "candle"], 3 + 23 + 102],
    ["Forest counts a name and a suit apart", [book("elven_archers", "beast"), "elven_archers", "forest"], 3 + 15 + 31],
  ],
  bonuses: [
    ["Collector needs different names", ["collector", "king", "queen", double("king")], 7 + 8 + 6 + 8],
    ["Collector pays 40 for four", ["collector", "king", "queen", "warlord", "princess"], 47 + 8 + 6 + 4 + 34],
    [
      "Collector pays for each suit",
      ["collector", "necromancer", "enchantress", "magic_wand", "elven_longbow", "sword_of_keth"],
      27 + 3 + 5 + 26 + 3 + 7,
    ],
    ["a repeated number does not break a run", ["gem_of_order", "queen", "cavern", "sword_of_keth"], 15 + 6 + 6 + 17],
    [
      "Gem of Order pays for each run",
      ["gem_of_order", "earth_elemental", "book_of_changes", "rangers", "shield_of_keth", "necromancer"],
      25 + 4 + 3 + 15 + 4 + 3,
    ],
    ["a blanked card is in no run", ["gem_of_order", "queen", "sword_of_keth", "basilisk"], 5 + 7 + 35],
    ["Unicorn takes its best bonus only", ["unicorn", "princess", "queen"], 39 + 10 + 6],
    ["the Keth pair replaces the smaller bonus", ["sword_of_keth", "shield_of_keth", "warlord"], 47 + 44 + 4],
    ["the Keth pair needs a leader", ["sword_of_keth", "shield_of_keth"], 7 + 4],
    ["World Tree ignores a blanked card", ["world_tree", "basilisk", "hydra"], 52 + 35],
  ],
};

const EXPANDED = {
  Demon: [
    ["it blanks cards alone in their suit", ["demon", "king", "queen", "hydra"], 45 + 8 + 6],
    ["it strikes before other blankers", ["demon", "basilisk", "king", "queen"], 45 + 8 + 6],
    ["it does not strike again", ["demon", "warship", "magic_wand"], 45 + 1],
    ["its blanking outlives it", ["demon", "wildfire", "forge", "magic_wand"], 40 + 9],
  ],
  protection: [
    ["Angel keeps a card from blanking itself", [angel("smoke"), "smoke"], 16 + 27],
    ["Angel clears nothing", [angel("dragon"), "dragon"], 16 - 10],
    ["Angel is safe and its copy is not", ["angel", double("angel"), "wildfire"], 16 + 40],
    ["Lich protects the undead", ["lich", "wildfire"], 13 + 40],
  ],
  Phoenix: [
    ["no other card blanks it", ["phoenix", "basilisk", "rainstorm"], 14 + 35 + 8],
    ["Demon does not blank it", ["phoenix", "demon", "king"], 14 + 45],
    ["a flood blanks it", ["phoenix", "swamp"], 18],
    ["it is cleared as a weather", ["phoenix", "cavern", "fountain_of_life"], 14 + 6 + 15],
    ["it supports Smoke", ["phoenix", "smoke"], 14 + 27],
    ["it spares War Dirigible", ["phoenix", "war_dirigible", "knights"], 14 + 35 + 12],
    ["it counts once for each suit", ["phoenix", "enchantress", "blizzard"], 14 + 20 + 20],
    ["its extra suits spoil World Tree", ["phoenix", "world_tree", "candle"], 14 + 2 + 2],
    ["its copy is a beast only", ["phoenix", shapeshifter("phoenix"), "fire_elemental"], 14 + 19],
    ["its copy has no protection", ["phoenix", double("phoenix"), "basilisk"], 14 + 35],
  ],
  "the promo Phoenix": [
    ["it grounds War Dirigible", ["phoenix_promo", "war_dirigible", "knights"], 14 + 12],
    ["blanked, it keeps its suits", ["phoenix_promo", "basilisk", "fire_elemental"], 35 + 19],
    ["blanked, it supports Smoke", ["phoenix_promo", "basilisk", "smoke"], 35 + 27],
    [
      "blanked, it counts for Collector",
      ["phoenix_promo", "island", "collector", "unicorn", "hydra"],
      14 + 17 + 9 + 12,
    ],
    ["blanked, it does not spoil World Tree", ["phoenix_promo", "basilisk", "world_tree"], 35 + 72],
    ["blanked, it is not a 0 in a run", ["phoenix_promo", "fountain_of_life", "candle", "gem_of_order"], 3 + 2 + 5],
    ["converted, it still burns", [book("phoenix_promo", "army"), "phoenix_promo", "fire_elemental", "king"], 49],
  ],
};

let game;
beforeAll(async () => {
  game = await loadGame(bundledGame("fantasy-realms"), { name: "fantasy-realms" });
});

for (const [boxes, kinds] of [
  [["base"], BASE],
  [["base", "promos", "cursed_hoard"], EXPANDED],
]) {
  describe.each(Object.entries(kinds))("%s", (_, hands) => {
    test.each(hands)("%s", (_, cards, total) => {
      expect(game.score({ boxes, cards })).toBe(total);
      expect(game.score({ boxes, cards: cards.toReversed() })).toBe(total);
      expect(game.explain({ boxes, cards }).total).toBe(total);
    });
  });
}
