// Each way in which `best` saves work, and a hand that needs it. A pruning with no such hand should be deleted.
// Choices that are independent, and those of twins, have their hands in best.test.ts.
import { afterEach, describe, expect, test, vi } from "vitest";
import * as realms from "../../generated/fantasy-realms/index.js";
import * as marvel from "../../generated/marvel-remix/index.js";
import { Budget } from "../../runtime/best/budget.js";
import { Plan } from "../../runtime/best/plan.js";
import { card, pays, play, type } from "./play.js";

afterEach(() => vi.restoreAllMocks());

/** The total, and how many options and bounds were tried. Unlike steps, that does not rest on what rules cost. */
function tried(best) {
  const spend = vi.spyOn(Budget.prototype, "spend");
  return { total: best().total, tries: spend.mock.calls.length };
}

const ids = (list) => list.split(" ");
const hoard = (list) => ({ boxes: ["base", "cursed_hoard"], cards: ids(list) });

describe("a hand needs", () => {
  // Without its pruning, each takes about twice the tries or more.
  // prettier-ignore
  test.each([
    ["copies that look alike to be merged", realms, 95, 1200,
      ids("shapeshifter mirage doppelganger book_of_changes fire_elemental forest warhorse")],
    ["ids that are only compared with one another to be merged", realms, 121, 230,
      hoard("doppelganger angel whirlwind collector shapeshifter rangers leprechaun blizzard")],
    ["types that are only asked for together to be merged", realms, 108, 210,
      ids("warship rangers book_of_changes mirage beastmaster wildfire water_elemental")],
    ["conversions that look alike to be merged", realms, 93, 30,
      ids("bell_tower queen book_of_changes water_elemental fire_elemental unicorn island")],
    ["cards with no penalty not to be cleared", realms, 94, 490,
      ids("doppelganger book_of_changes mirage island warhorse warlord fire_elemental")],
    ["cards that nothing blanks not to be protected", realms, 101, 25,
      hoard("garden crypt mirage lich king protection_rune world_tree angel")],
    ["texts that no held card names to be merged", marvel, 59, 210,
      ids("juggernaut selene vision shuri valkyrie beast wolverine")],
    ["texts that are only counted to be merged", marvel, 46, 190,
      ids("professor_x hack_in shuri rogue jean_grey sentinels angel")],
    ["choices to wait for the late rules that read them", marvel, 32, 1750,
      ids("x_jet vision rogue xavier_mansion jean_grey squirrel_girl thor_odinson")],
    ["a position to be visited once", marvel, 60, 350,
      ids("shuri avoid_crossfire x_jet wolverine selene rogue madripoor")],
    ["a branch to be left when its bound is too low", realms, 74, 80,
      ids("island book_of_changes doppelganger mirage bell_tower warhorse shapeshifter")],
    ["the bound to know that only copies change ids", realms, 85, 210,
      ids("book_of_changes island doppelganger shapeshifter unicorn mountain cavern")],
    ["no bound to be worked out for the last pick", realms, 88, 2400,
      ids("island shapeshifter book_of_changes mirage world_tree fire_elemental gem_of_order")],
  ])("%s", (_pruning, game, total, most, hand) => {
    const found = tried(() => game.best(hand));
    expect(found.total).toBe(total);
    expect(found.tries).toBeLessThanOrEqual(most);
  });

  test("the cards of other seats to be ignored, unless they look across the table", () => {
    const hand = ids("juggernaut selene vision shuri valkyrie beast wolverine");
    const alone = tried(() => marvel.best(hand));
    vi.restoreAllMocks();
    const seats = [hand, ids("hack_in throw_car black_panther forge toad sentinels falcon")];
    const seated = tried(() => marvel.bestSeat({ seats }, 0));
    expect(seated.total).toBe(alone.total);
    expect(seated.tries).toBeLessThan(alone.tries * 1.2);
  });
});

describe("a search turns a hand away without planning its choices", () => {
  const plansFor = (game, hand, bar) => {
    const start = vi.spyOn(Plan.prototype, "start");
    const cards = Uint16Array.from(hand, (id) => game.cardIndex(id));
    const total = game.searchKernel().best(cards, "highest", bar);
    return { reaches: total >= bar, plans: start.mock.calls.length };
  };

  test.each([
    ["that copies from the deck", "mirage king queen knights candle forge unicorn"],
    ["that copies a held card", "doppelganger king queen knights candle forge unicorn"],
  ])("with a card %s", (_card, hand) => {
    expect(plansFor(realms, ids(hand), 380)).toEqual({ reaches: false, plans: 0 });
  });

  // Each is worth 100 or more in some hand, but not where one card changes its type beside these.
  test.each([
    "20 * hand.count(c => c.is('red'))",
    "hand.filter(c => c.is('red')).sum(c => c.points)",
    "hand.count(c => c.is('red')) * hand.count(c => c.is('red'))",
    "hand.count(c => c.is('red')) >= 3 ? 100 : 0",
    "hand.hasEach(c => c.is('red'), c => c.is('red'), c => c.is('red')) ? 100 : 0",
    "table(hand.count(c => c.is('red')), [0, 1, 2, 100])",
    "square(hand.count(c => c.is('red')))",
    "runs(hand.map(c => c.points)).sum(n => n >= 5 ? 100 : 0)",
    "[1, 2].sum(n => n * hand.count(c => c.is('red')))",
    { fromOptions: { countCardsOptions: [{ conditions: [type("red")], multiply: 20 }] } },
  ])("with a line of %j", async (line) => {
    const cards = [
      card("ruby", 200, "red"),
      card("sky", 1, "blue"),
      card("brush", 0, "", { convert: { attribute: "types", numberOfTypes: 1 } }),
    ];
    const game = await play([...cards, card("judge", 0, "", typeof line === "string" ? pays(line) : { bonus: line })], {
      defs: { square: "n => n * n" },
    });
    expect(plansFor(game, ids("judge sky brush"), 100)).toEqual({ reaches: false, plans: 0 });
  });
});
