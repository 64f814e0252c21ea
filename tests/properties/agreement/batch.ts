// Batches and search kernels, which take a hand as the numbers of its cards.
import { outcome } from "../../support/outcome.js";
import { limitFor } from "./best.js";
import { agree, compare, flatCards, idOf, isRefusal } from "./compare.js";

export function checkBatch(players, hand) {
  const { file, game, judge } = players;
  const listed = flatCards(file, hand);
  const ids = listed.map(idOf);
  if (ids.length === 0) return;
  const { cards: _cards, ...shared } = Array.isArray(hand) ? {} : hand;
  const rows = [ids, ids.toReversed(), ids];
  const scoreRows = () => {
    const totals = new Int32Array(rows.length);
    game.scoreBatch(
      Uint16Array.from(rows.flat(), (id) => game.cardIndex(id)),
      ids.length,
      totals,
      shared,
    );
    return [...totals];
  };
  const bare = { ...shared, cards: ids };
  const totals = compare("scoreBatch", bare, scoreRows, () => rows.map((cards) => judge.score({ ...shared, cards })));
  // A search refuses slots and open grids.
  if (file.slots || (file.grid && !file.grid.columns)) return;
  if (!isRefusal(totals)) checkKernel(players, bare, game.searchKernel(shared), totals[0]);

  // A kernel can also be told what to say about a card whenever it is dealt.
  const entries = [];
  for (const entry of listed)
    entries[game.cardIndex(idOf(entry))] = file.grid && entry.at ? { ...entry, at: undefined } : entry;
  const told = { ...shared, cards: ids.map((id) => entries[game.cardIndex(id)]) };
  const total = told.cards.some((entry) => entry.id) && outcome(() => judge.score(told));
  if (typeof total === "number") checkKernel(players, told, game.searchKernel(shared, entries), total);
}

function checkKernel({ game, judge }, hand, search, total) {
  const cards = Uint16Array.from(hand.cards, (entry) => game.cardIndex(idOf(entry)));
  agree("the kernel's legal", search.legal(cards), judge.broken(hand).length === 0, hand);
  agree("the kernel's score", search.score(cards), total, hand);
  for (const [goal, sign] of Object.entries({ highest: 1, lowest: -1 })) {
    const optimum = outcome(() => judge.best(hand, { goal, limit: limitFor(hand) }).total);
    if (isRefusal(optimum)) return;
    for (const margin of [1000, 1, 0, -1, -20]) {
      const bar = optimum - sign * margin;
      const found = search.best(cards, goal, bar);
      if (margin >= 0) agree("the kernel's best", found, optimum, { hand, goal, bar });
      else agree("the kernel's best stays short of the bar", sign * found < sign * bar, true, { hand, goal, bar });
    }
  }
  agree("the kernel's score after best", search.score(cards), total, hand);
}
