// Rules that look like those which a pass speeds up, but which it must leave alone or treat with care.
import { expect, test } from "vitest";
import { card, play } from "../rules/play.js";

const cards = [
  card("a", 3, "", { metadata: { rank: 1, tags: ["p", "q"] } }),
  card("b", 2, "", { metadata: { rank: 2, tags: ["q"] } }),
  card("c", 1, "", { metadata: { rank: 1 } }),
];

test.each([
  [
    "a key of a group that reads an inner variable",
    "hand.subsets(2, 2).sum(g => g.count(a => hand.some(h => g.count(b => b.rank + h.points === a.rank + h.points) > 1)))",
    ["a", "b", "c"],
    2,
  ],
  [
    "groups that are mapped to absent texts",
    "hand.subsets(2, 2).sum(g => g.groups(c => c.rank).map(same => ['none', 'one'].at(same.length)).length)",
    ["a", "b", "c"],
    4,
  ],
  [
    "a later card that turns a sorted list round",
    "hand.subsets(3, 3).count(g => g.sortBy(c => c.points).map(c => c.rank).distinct().subsets(2, 2).every(p => p.at(0) < p.at(1)))",
    ["a", "b", "c"],
    1,
  ],
  [
    "an absent card that is compared with itself",
    "hand.at(1).tags.count(t => t !== 'p') + (hand.at(1) === hand.at(1) ? 10 : 0)",
    ["a"],
    0,
  ],
  ["an absent card in brackets", "hand.at(1).tags.count(t => t !== 'p') + [hand.at(1)].sum(c => 10)", ["a"], 0],
])("%s", async (_, rule, hand, points) => {
  const game = await play(cards, { maxCards: 6, rules: { rule } });
  const printed = hand.reduce((sum, id) => sum + cards.find((one) => one.id === id).points, 0);
  expect(game.total(hand)).toBe(printed + points);
});
