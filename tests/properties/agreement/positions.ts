// Random edits of several live positions, with other calls between, against fresh calls on what each then stands for.
import { outcome } from "../../support/outcome.js";
import { agree, flatCards, idOf, isRefusal } from "./compare.js";

const isWhole = (input) => input.seats !== undefined || input.rounds !== undefined;
const tableOf = (input) => input.rounds?.at(-1) ?? input;
const handOf = (input, seat) => (isWhole(input) ? tableOf(input).seats[seat] : input);

/** The whole refusal, so that its place and words are compared too. */
function result(call) {
  let refusal;
  const value = outcome(() => {
    try {
      return call();
    } catch (error) {
      refusal = error.toJSON?.();
      throw error;
    }
  });
  return refusal ?? value;
}

/** Each member of a position, by fresh calls. No call gives the tie-breaks of a lone hand. */
function freshCalls(game, input, seat) {
  if (!isWhole(input)) {
    const total = () => game.score(input);
    return { total, totals: () => [total()], broken: () => game.broken(input), explain: () => game.explain(input) };
  }
  return {
    total: () => game.scoreTable(input).totals[seat],
    totals: () => game.scoreTable(input).totals,
    tieBreaks: () => game.scoreTable(input).seats[seat].tieBreaks,
    broken: () => game.scoreTable(input).seats[seat].broken,
    explain: () => tableOf(game.explainTable(input)).seats[seat],
  };
}

/** Entries and values to edit with, from other hands of the game. */
function stockOf(file, inputs) {
  const holders = inputs.flatMap((input) =>
    (input.rounds ?? [input]).flatMap((table) => [table, ...(table.seats ?? [])].filter(Boolean)),
  );
  const zones = Object.keys(file.zones ?? {});
  const cards = holders.flatMap((hand) => (isWhole(hand) ? [] : flatCards(file, hand)));
  return {
    cards: cards.map((entry) => (entry.at ? { ...entry, at: undefined } : entry)),
    inZones: holders.flatMap((hand) => zones.flatMap((zone) => (hand[zone] ?? []).map((card) => ({ zone, card })))),
    values: holders.flatMap((hand) => Object.keys(file.inputs ?? {}).flatMap((name) => [[name, hand[name]]])),
  };
}

/** As a bot does: one bare card after another in the same place. It gives the checks, as each makes the position start again. */
function tryInTurn({ file, game }, { int, chance, pick, times }, stock, { position, seat }) {
  const twin = position.clone();
  const size = flatCards(file, handOf(twin.toJSON(), seat)).length;
  const index = int(0, size);
  return times(3, 10, () => {
    const card = idOf(pick(stock.cards) ?? "no such card");
    const put = (one) => (index < size ? one.replace(index, card) : one.add(card));
    if (isRefusal(outcome(() => put(twin)))) return () => {};
    const input = twin.toJSON();
    const fresh = freshCalls(game, input, seat);
    const names = chance(0.85) ? ["total"] : ["total", pick(Object.keys(fresh))];
    put(position);
    const found = names.map((name) => result(() => position[name]()));
    for (const one of [position, twin]) one.undo();
    return () => names.forEach((name, i) => agree(name, found[i], result(fresh[name]), { input, seat }));
  });
}

export function checkTrials(loaded, dice, inputs) {
  const stock = stockOf(loaded.file, inputs);
  for (const input of inputs) {
    const position = outcome(() => loaded.game.position(input));
    if (isRefusal(position)) continue;
    const checks = dice.times(4, 4, () => tryInTurn(loaded, dice, stock, { position, seat: 0 }));
    for (const check of checks.flat()) check();
  }
}

export function checkPositions({ file, game }, dice, inputs, steps) {
  const { int, chance, pick, some, oneOf } = dice;
  const stock = stockOf(file, inputs);
  const acting = ["choices", "copy", "convert", "modify", "clears", "protects", "blanks"];
  const actors = file.boxes.flatMap((box) => box.cards.filter((card) => acting.some((key) => card[key])));
  const isStill = (entry) => !actors.some(({ id }) => id === idOf(entry));

  function open(input) {
    const seat = isWhole(input) ? int(0, tableOf(input).seats.length - 1) : 0;
    const position = outcome(() => game.position(input, seat));
    if (isRefusal(position)) {
      const isLegal = handOf(input, seat) !== null && !isRefusal(outcome(freshCalls(game, input, seat).total));
      agree("refusing a position", isLegal, false, { input, seat });
      return [];
    }
    agree("a new position's JSON", position.toJSON(), JSON.parse(JSON.stringify(input)), seat);
    // Where no card acts, more is kept from edit to edit, so some positions hold none that does.
    const staysStill = chance(0.6);
    const held = () => flatCards(file, handOf(position.toJSON(), seat));
    for (let at; staysStill && (at = held().findIndex((entry) => !isStill(entry))) >= 0;) position.remove(at);
    return { position, seat, staysStill, past: [] };
  }

  /** Makes an edit that may be refused, and checks where the card has gone. */
  function edit({ position, seat, staysStill }, before) {
    const size = flatCards(file, handOf(before, seat)).length;
    const card = pick(staysStill ? stock.cards.filter(isStill) : stock.cards) ?? "no such card";
    const lands = (index) =>
      agree("the new card", idOf(flatCards(file, handOf(position.toJSON(), seat))[index]), idOf(card), before);
    const anywhere = () => (file.slots ? { host: int(0, size), slot: pick(Object.keys(file.slots)) } : undefined);
    const add = () => {
      const place =
        (chance(0.9) && pick(position.places(card).filter(({ zone = "cards" }) => zone === "cards"))) || anywhere();
      lands(position.add(card, place));
    };
    const replace = () => {
      const index = int(0, size);
      position.replace(index, card);
      lands(index);
    };
    const { zone, card: ofZone } = pick(stock.inZones) ?? {};
    oneOf(
      add,
      add,
      replace,
      () => position.remove(int(0, size)),
      zone && (() => position.add(ofZone, { zone })),
      zone && (() => (chance(0.5) ? position.replace(0, ofZone, { zone }) : position.remove(int(0, 1), { zone }))),
      stock.values.length > 0 && (() => position.set(...pick(stock.values))),
    );
  }

  function compare(live) {
    const { position, seat } = live;
    const input = position.toJSON();
    const fresh = freshCalls(game, input, seat);
    const names = chance(0.5) ? ["total"] : some(Object.keys(fresh), 1, 3);
    // The fresh calls wait, as each makes the position start again.
    const found = names.map((name) => result(() => position[name]()));
    live.isRefused = found.some((one) => one.code !== undefined);
    return () => names.forEach((name, i) => agree(name, found[i], result(fresh[name]), { input, seat }));
  }

  const alive = inputs.flatMap(open);
  const checks = [];
  let live = pick(alive);
  for (let step = 0; step < steps && live; step++) {
    if (chance(0.02)) live = pick(alive);
    if (chance(0.01)) alive.push({ ...live, position: live.position.clone(), past: [...live.past] });
    if (chance(0.05)) checks.push(...tryInTurn({ file, game }, dice, stock, live));
    const { position, past } = live;
    const before = position.toJSON();
    const undoes = past.length > 0 && chance(live.isRefused ? 0.9 : 0.45);
    if (undoes) {
      position.undo();
      agree("undo", position.toJSON(), past.pop(), before);
    } else if (isRefusal(outcome(() => edit(live, before)))) agree("a refused edit", position.toJSON(), before, {});
    else past.push(before);
    // A bot goes from one trial to the next with no score between.
    if (chance(undoes ? 0.3 : 0.9) || live.isRefused) checks.push(compare(live));
    if (chance(0.02)) for (const check of checks.splice(0)) check();
    // A position that is refused is mostly taken back, or left for another, so that most of them score.
    if (live.isRefused && past.length === 0 && chance(0.5)) live = pick(alive);
  }
  for (const check of checks) check();
}

function orderOf({ order, inputs }, input) {
  if (typeof order !== "object") return order;
  const { per, default: fallback } = inputs[order.input];
  const tables = per === "game" ? (input.rounds ?? [input]) : [tableOf(input)];
  return tables.map((table) => table[order.input]).find(Boolean) ?? fallback;
}

/** `moves` must rank its own one-card moves, and some others, as fresh calls do. */
export function checkMoves({ file, game }, dice, input, others) {
  const { int, chance, pick, some, times } = dice;
  const seat = isWhole(input) ? int(0, tableOf(input).seats.length - 1) : 0;
  const start = outcome(() => game.position(input, seat));
  if (isRefusal(start)) return;
  const [best, top, swap] = [chance(0.3), pick([1, 3, 10, Infinity]), chance(0.3)];

  function judge(position) {
    let made = position.toJSON();
    if (best) made = isWhole(made) ? game.bestSeat(made, seat).table : game.best(made).hand;
    const { total, totals, broken, tieBreaks = () => game.position(made).tieBreaks() } = freshCalls(game, made, seat);
    return { total: total(), totals: totals(), broken: broken(), tieBreaks };
  }

  const cards = some(stockOf(file, others).cards, 1, 4).filter((card) => !isRefusal(outcome(() => start.places(card))));
  const oneCard = () => game.moves(input, { seat, cards, swap, top: Infinity }).map(({ edits }) => edits);
  const held = flatCards(file, handOf(input, seat)).length;
  const anyEdit = () => {
    const card = pick(cards) ?? "no such card";
    const place = pick([outcome(() => start.places(card))].flat());
    return pick([{ card, place }, { card, place }, { card, replaces: int(0, held) }, { replaces: int(0, held) }]);
  };
  const own = outcome(oneCard);
  const candidates = [...(isRefusal(own) ? [] : own.slice(0, 12)), ...times(12, 12, () => times(0, 2, anyEdit))];

  const expected = outcome(() => {
    const now = judge(start);
    const signs = [{ order: orderOf(file, input) }, ...(file.tieBreak ?? [])].map(({ order }) =>
      order === "lowest" ? -1 : 1,
    );
    const scored = candidates.flatMap((edits) => {
      const position = game.position(input, seat);
      const after = outcome(() => {
        for (const { card, place, replaces } of edits) {
          if (replaces === undefined) position.add(card, place);
          else if (card === undefined) position.remove(replaces, place);
          else position.replace(replaces, card, place);
        }
        const judged = judge(position);
        return { ...judged, tieBreaks: judged.tieBreaks() };
      });
      if (isRefusal(after) || after.broken.some((name) => !now.broken.includes(name))) return [];
      return { edits, ...after, merits: [after.total, ...after.tieBreaks].map((value, i) => value * signs[i]) };
    });
    scored.sort((a, b) => b.merits.map((merit, i) => merit - a.merits[i]).find(Boolean) ?? 0);
    return scored.slice(0, top).map(({ edits, total, totals }) => ({ edits, total, gain: total - now.total, totals }));
  });
  const found = outcome(() => game.moves(input, { seat, candidates, best, top }));
  agree("moves", found, expected, { input, seat, best, top, candidates });
}
