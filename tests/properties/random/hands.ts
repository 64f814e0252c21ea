// Random hands and tables for any game. Most are legal; a few make an illegal choice or leave a value out.
import { answered } from "../../reference/best.js";
import { isUnique, mayLieIn, putInPlay, readGame } from "../../reference/game.js";
import { reference } from "../../reference/index.js";
import { countKeys } from "../../reference/reads.js";
import { outcome } from "../../support/outcome.js";

const hasRules = (card) =>
  Object.keys(card).some((key) => !["id", "points", "types", "unique", "metadata"].includes(key));

export function dealerFor(dice, file) {
  const { int, chance, pick, some, times, maybe } = dice;
  const game = readGame(file);
  const judge = reference(file);

  const valueOf = (input) => (input.type === "boolean" ? chance(0.5) : int(input.min ?? 0, Math.min(input.max, 30)));
  const values = (inputs) =>
    Object.assign(
      {},
      ...inputs.map(([name, input]) => maybe("default" in input ? 0.6 : 0.995, name, () => valueOf(input))),
    );
  const inputsPer = (per) => [...game.inputs].filter(([, input]) => (input.per ?? "seat") === per);

  function entryFor(card, zone) {
    const said = values([...(zone === "cards" ? inputsPer("card") : []), ...Object.entries(card.inputs ?? {})]);
    const keys = countKeys(card);
    if (keys.length > 0) said.counts = Object.fromEntries(keys.map((key) => [key, int(0, 7)]));
    return Object.keys(said).length > 0 || chance(0.05) ? { id: card.id, ...said } : card.id;
  }

  /** `dealt` has every card on the table so far, and `own` those of this seat. */
  function deal(inPlay, zone, size, dealt, own) {
    const pool = [...inPlay.cards.values()].filter((card) => mayLieIn(game, card, zone));
    const isLeft = (card) =>
      !(isUnique(card) && own.includes(card)) && dealt.filter((other) => other === card).length < (card.copies ?? 999);
    return times(size, size, () => {
      const left = pool.filter(isLeft);
      const card = (chance(0.6) && pick(left.filter(hasRules))) || pick(left);
      if (!card) return [];
      dealt.push(card);
      own.push(card);
      return [zone === "cards" || game.zones.get(zone).scoring ? entryFor(card, zone) : card.id];
    }).flat();
  }

  const zones = (inPlay, shared, dealt, own) =>
    Object.assign(
      {},
      ...[...game.zones]
        .filter(([, zone]) => (zone.shared ?? false) === shared)
        .map(([name, { scoring }]) =>
          maybe(scoring ? 0.7 : 0.98, name, () => deal(inPlay, name, int(0, 3), dealt, own)),
        ),
    );

  /** Makes some of the choices of a hand, mostly from the legal values. */
  function withChoices(hand, inPlay) {
    const eagerness = pick([0, 0.5, 0.9, 0.9]);
    const places = ["cards", ...game.zones.keys()].filter((zone) => zone === "cards" || game.zones.get(zone).scoring);
    for (const zone of places)
      for (const [index, entry] of (hand[zone] ?? []).entries()) {
        const card = inPlay.cards.get(entry.id ?? entry);
        const chooses = card.copy ?? card.convert ?? card.choices ?? card.clears ?? card.protects;
        if (!chooses || !chance(hand.cards.length > 12 ? 0.1 : eagerness)) continue;
        const offers = outcome(() => judge.options(hand, { zone, index }));
        for (const [key, legal] of typeof offers === "string" ? [] : offers) {
          const answer = answerTo(
            card,
            key,
            chance(0.03) ? [...hand.cards.keys(), ...inPlay.cards.keys()] : legal,
            inPlay,
          );
          hand = answered(hand, { zone, index, key }, chance(0.1) ? null : answer);
        }
      }
    return hand;
  }

  function answerTo(card, key, legal, inPlay) {
    if (key === "clear" || key === "protect") return some(legal, 0, pick([1, 1, 1, 2]));
    if (legal.length === 0) return null;
    const count = card.convert?.numberOfTypes ?? 1;
    return key === "convert" ? { card: pick(legal), types: some(inPlay.types, count, count) } : pick(legal);
  }

  function setUp() {
    const names = file.boxes.map((box) => box.name);
    const boxes = names.length > 1 && chance(0.8) ? some(names, chance(0.7) ? 2 : 1, names.length) : undefined;
    const inPlay = putInPlay(game, boxes ?? names.slice(0, 1));
    const dealt = [];
    const shared = { ...(boxes && { boxes }), ...values(inputsPer("table")), ...zones(inPlay, true, dealt, []) };
    const seat = (size) => {
      const own = [];
      const cards = deal(inPlay, "cards", Math.min(size, file.maxCards ?? size), dealt, own);
      const hand = { cards, ...zones(inPlay, false, dealt, own), ...values(inputsPer("seat")) };
      const chosen = withChoices({ ...shared, ...hand }, inPlay);
      return { lone: chosen, seated: Object.fromEntries(Object.keys(hand).map((key) => [key, chosen[key]])) };
    };
    return { shared, seat };
  }

  const shortForm = (hand) => (Object.keys(hand).length === 1 && chance(0.6) ? hand.cards : hand);

  return {
    hand: () =>
      shortForm(setUp().seat(chance(0.03) ? int(30, 40) : pick([int(0, 4), int(2, 5), int(3, 8), int(4, 12)])).lone),
    table() {
      const { shared, seat } = setUp();
      const { min = 1, max = 4 } = file.players ?? {};
      const teams = chance(0.3);
      const labels = () => ({
        ...maybe(0.2, "name", () => "Ada"),
        ...maybe(teams && 0.8, "team", () => pick(["red", "__proto__"])),
      });
      return {
        ...shared,
        seats: times(min, Math.min(max, 4), () => shortForm({ ...seat(int(0, 6)).seated, ...labels() })),
      };
    },
  };
}
