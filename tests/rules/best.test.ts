// What `best` and `bestSeat` choose, and what that may cost.
import { describe, expect, test } from "vitest";
import { outcome } from "../support/outcome.js";
import { card, pays, play } from "./play.js";

const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const ids = (cards) => cards.map(({ id }) => id);
const choosing = (id, choices, rest = {}) => card(id, 0, "", { choices, ...rest });
const onItself = (change) => [{ affectCards: "me", ...change }];
/** Far too few for every combination of the hands below. */
const FEW = { maxSteps: 5_000_000 };

function refusalOf(work) {
  try {
    return work();
  } catch (error) {
    return error;
  }
}

describe("cost follows the choices that matter", () => {
  test("choices that only their own cards score are made one by one", async () => {
    const cards = many(30, (i) => choosing(`c${i}`, { side: { options: [1, i, -2] } }, pays("side")));
    const game = await play(cards);
    expect(game.best(ids(cards), FEW).total).toBe(436);
    expect(game.best(ids(cards), { ...FEW, goal: "lowest" }).total).toBe(-60);
  });

  test("so are those that a rule adds up, beside a choice that reaches other cards", async () => {
    const modify = onItself({ add: { gold: { expr: "coins" } } });
    const mines = many(20, (i) => choosing(`mine${i}`, { coins: { options: [1, 2, 3] } }, { modify, points: i }));
    const thief = choosing(
      "thief",
      { victim: { from: "hand", required: true } },
      { blanks: [{ where: "victim.includes(card)" }] },
    );
    const game = await play([...mines, thief], { rules: { gold: "2 * hand.sum(c => c.gold)" } });
    const { total, hand } = game.best([...ids(mines), "thief"], FEW);
    expect([total, hand.at(-1).victim, game.total(hand)]).toEqual([190 + 19 * 6, "mine0", total]);
  });

  test("and those that cannot be scored until they are made", async () => {
    const cards = many(16, (i) => choosing(`c${i}`, { n: { options: [0, 4, 2] } }, pays("div(12, n)")));
    expect((await play(cards)).best(ids(cards), FEW).total).toBe(96);
  });

  test("choices that one rule combines are made together", async () => {
    const cards = many(3, (i) => choosing(`c${i}`, { n: { options: [1, 2, 3] } }, pays("-n")));
    const game = await play(cards, { rules: { eight: "hand.sum(c => c.n) === 8 ? 20 : 0" } });
    expect(game.bestTotal(ids(cards))).toBe(12);
  });

  test("twins are tried in one order, unless a rule sees where they lie", async () => {
    const joker = choosing("joker", { suit: { options: ["a", "b", "c"] } });
    const sets =
      "min(hand.count(c => c.suit === 'a'), hand.count(c => c.suit === 'b'), hand.count(c => c.suit === 'c'))";
    const jokers = many(15, () => "joker");
    expect((await play([joker], { rules: { sets } })).best(jokers, FEW).total).toBe(5);
    const inOrder = "hand.at(0).suit === 'c' && hand.at(1).suit === 'a' ? 9 : 0";
    expect((await play([joker], { rules: { inOrder } })).bestTotal(["joker", "joker"])).toBe(9);
  });

  test("tags that no held card reads are not tried", async () => {
    const tags = many(12, (i) => `t${i}`);
    const modify = [{ after: "blanking", where: "friend.includes(card)", add: { tags: { expr: "gift" } } }];
    const givers = many(4, (i) => choosing(`g${i}`, { friend: { from: "hand" }, gift: { options: tags } }, { modify }));
    const fans = tags.map((tag) => card(tag, 0, "", pays(`hand.count(c => c.tags.includes('${tag}'))`)));
    const game = await play([...givers, ...fans]);
    const { total, hand } = game.best([...ids(givers), "t7"], FEW);
    expect([total, game.total(hand)]).toEqual([4, 4]);
  });

  test("a tag that is only counted still counts", async () => {
    const modify = onItself({ add: { tags: { expr: "tag" } } });
    const game = await play([
      choosing("hero", { tag: { options: ["a", "b"] } }, { modify, metadata: { tags: ["a"] } }),
      card("length", 0, "", pays("hand.flatMap(c => c.tags).length")),
      card("kinds", 0, "", pays("hand.flatMap(c => c.tags).distinct().length")),
    ]);
    expect([game.bestTotal(["hero", "length"]), game.bestTotal(["hero", "kinds"])]).toEqual([2, 2]);
  });

  test("ten guards need not all be tried on one threatened card", async () => {
    const guards = many(10, (i) => card(`guard${i}`, 1, "", { protects: [{ type: "some" }] }));
    const game = await play([
      ...guards,
      card("prey", 7),
      card("wolf", 0, "", { blanks: [{ where: "card.points > 5" }] }),
    ]);
    expect(game.best([...ids(guards), "prey", "wolf"], FEW).total).toBe(17);
  });
});

describe("maxSteps", () => {
  const cards = many(10, (i) => choosing(`c${i}`, { n: { options: [1, 2, 3] } }));
  const light = "hand.sum(c => c.n * c.position) % 7";

  test("weighs a combination by its rules, and names the cards", async () => {
    const heavy = `${light} + hand.sum(a => hand.sum(b => hand.count(c => a.n + b.n > c.n + c.position))) * 2 % 2`;
    const [quick, slow] = [await play(cards, { rules: { light } }), await play(cards, { rules: { heavy } })];
    const hand = ids(cards).slice(0, 6);
    const settings = { maxSteps: 1_000_000 };
    expect(quick.best(hand, settings).total).toBe(6);
    const error = refusalOf(() => slow.best(hand, settings));
    expect(error.code).toBe("too-many-choices");
    expect(error.message).toMatch(/"c0", "c1", .*"c5" take more than 1000000 steps/);
    expect(outcome(() => slow.bestSeat({ seats: [hand] }, 0, settings))).toBe("too-many-choices");
    expect(slow.best(hand, { maxSteps: Infinity }).total).toBe(6);
  });

  test("counts the paths that a rule walks", async () => {
    const game = await play(cards, { rules: { route: "hand.paths((p, next) => next.n !== 9).max(p => p.at(0).n)" } });
    expect(game.best(ids(cards).slice(0, 2), FEW).total).toBe(3);
    const hand = ids(cards).map((id, i) => (i < 2 ? id : { id, n: 1 }));
    expect(outcome(() => game.best(hand.slice(0, 8), FEW))).toBe("too-many-choices");
  });

  test("is not used up by scoring the earlier rounds", async () => {
    const route = "hand.paths((p, next) => next.n !== 9).max(p => p.at(0).n)";
    const game = await play(cards, { rounds: {}, rules: { route } });
    const long = ids(cards).map((id) => ({ id, n: 1 }));
    const rounds = [{ seats: [long.slice(0, 8)] }, { seats: [["c0"]] }];
    expect(game.bestSeat({ rounds }, 0, { maxSteps: 1_000_000 }).total).toBe(4);
  });

  test("must be a whole number above 0", async () => {
    const game = await play(cards, { rules: { light } });
    for (const maxSteps of [0, -1, 1.5, NaN, "9", null])
      expect(outcome(() => game.best([], { maxSteps }))).toBe("bad-value");
    expect(game.best([{ id: "c0", n: 1 }], { maxSteps: 1 }).total).toBe(0);
  });
});

describe("what is chosen", () => {
  test("a combination that cannot be scored is skipped, unless all are", async () => {
    const game = await play([
      choosing("share", { n: { options: [0, 4] } }, pays("div(12, n)")),
      choosing("never", { n: { options: [0] } }, pays("div(12, n)")),
    ]);
    expect([game.bestTotal(["share"]), game.bestTotal(["share", "never"])]).toEqual([3, "division-by-zero"]);
    expect(game.searchKernel().best(Uint16Array.of(game.cardIndex("share")), "highest", -Infinity)).toBe(3);
  });

  test("a search's entries may pick the last card of its hands", async () => {
    const game = await play([choosing("fan", { idol: { from: "hand" } }, pays("idol.length")), card("star", 3)]);
    const kernel = game.searchKernel({}, [{ idol: "star" }]);
    expect(many(3, () => kernel.best(Uint16Array.of(0, 1), "highest", 4))).toEqual([4, 4, 4]);
  });

  test("a required choice is made even at a loss", async () => {
    const game = await play([choosing("debt", { n: { options: [-5, -2], required: true } }, pays("n"))]);
    expect(game.best(["debt"])).toEqual({ total: -2, hand: [{ id: "debt", n: -2 }] });
  });

  test("an attached card's choice is written where the card lies", async () => {
    const slots = { top: { on: "card.id === 'oak'", takes: "card.id === 'owl'" } };
    const game = await play([card("oak"), choosing("owl", { n: { options: [2] } }, pays("n"))], { slots });
    const { hand } = game.best(["oak", { id: "oak", top: ["owl"] }]);
    expect(hand).toEqual(["oak", { id: "oak", top: [{ id: "owl", n: 2 }] }]);
  });

  test("instances of classes come back whole", async () => {
    const inputs = { tokens: { max: 9, default: 0 } };
    const purse = choosing("purse", { n: { options: [2] } }, { inputs: { gold: { max: 9 } }, ...pays("n * gold") });
    const game = await play([purse], { inputs, rules: { tokens: "tokens" } });
    class Purse {
      #gold = 3;
      id = "purse";
      get gold() {
        return this.#gold;
      }
    }
    class Hand {
      get cards() {
        return [new Purse()];
      }
      get tokens() {
        return 4;
      }
      get label() {
        return "not the game's";
      }
    }
    const hand = { cards: [{ id: "purse", gold: 3, n: 2 }], tokens: 4 };
    expect(game.best(new Hand())).toEqual({ total: 10, hand });
    expect(game.bestSeat({ seats: [new Hand()] }, 0).hand).toEqual(hand);
  });
});

describe("at a table", () => {
  const vow = choosing("vow", { n: { options: [1, 5], required: true } }, pays("n"));

  test("a choice on a shared card is made, and is legal for every seat", async () => {
    const options = { expr: "hand.map(c => c.points)" };
    const cards = [
      card("two", 2),
      card("nine", 9),
      choosing("edict", { n: { options } }, { zone: "laws", ...pays("n") }),
    ];
    const game = await play(cards, { zones: { laws: { scoring: true, shared: true } } });
    const seats = [["two", "nine"], ["two"]];
    const { total, table } = game.bestSeat({ seats, laws: ["edict"] }, 0);
    expect(table).toEqual({ seats, laws: [{ id: "edict", n: 2 }] });
    expect([total, game.totals(table)]).toEqual([13, [13, 4]]);
  });

  test("other seats may leave their required choices out", async () => {
    const game = await play([vow]);
    const { total, table } = game.bestSeat({ seats: [["vow"], ["vow"]] }, 0);
    expect([total, table.seats]).toEqual([5, [[{ id: "vow", n: 5 }], ["vow"]]]);
    expect(game.bestSeat(table, 1).total).toBe(5);
  });

  test("rules that read the totals of seats count", async () => {
    const rules = { envy: "seats.every(s => s.total <= me.total) ? -10 : 0" };
    const game = await play([vow, card("three", 3)], { rules });
    expect(game.bestSeat({ seats: [["vow"], ["three"]] }, 0)).toMatchObject({ total: 1, hand: [{ n: 1 }] });
  });

  test("with rounds it chooses in the last, and gives the total of all", async () => {
    const game = await play([vow, card("three", 3)], { rounds: {}, rules: { again: "me.before" } });
    const rounds = [{ seats: [["three"], []] }, { seats: [["vow"], []] }];
    const { total, hand, table } = game.bestSeat({ rounds }, 0);
    expect(table).toEqual({ rounds: [rounds[0], { seats: [hand, []] }] });
    expect([total, game.totals(table)[0]]).toEqual([11, 11]);
    const error = refusalOf(() => game.bestSeat({ rounds: [rounds[0], { seats: [["vow"], ["cow"]] }] }, 0));
    expect(error.path).toEqual(["rounds", 1, "seats", 1, 0]);
  });

  test("a lone hand has no neighbours to copy", async () => {
    const game = await play([
      card("three", 3),
      card("spy", 0, "", { copy: { from: "neighbours", attributes: { points: true } } }),
    ]);
    expect(game.options(["spy", "three"], "spy").copy).toEqual({ from: "neighbours", cards: [] });
    expect(game.bestSeat({ seats: [["spy"], ["three"]] }, 0).total).toBe(3);
  });
});
