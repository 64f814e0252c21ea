// Random hands and tables for any game. Most are legal; a few make an illegal choice or leave a value out.
import { hasValues, inputOn } from "../../reference/file.js";
import { inputsPer, isUnique, mayLieIn, putInPlay, readGame } from "../../reference/game.js";
import { answered } from "../../reference/given.js";
import { reference } from "../../reference/index.js";
import { countKeys } from "../../reference/reads.js";
import { outcome } from "../../support/outcome.js";
import { inSlots, onGrid } from "./places.js";

const hasRules = (card) =>
  Object.keys(card).some((key) => !["id", "points", "types", "unique", "metadata"].includes(key));

export function dealerFor(dice, file) {
  const { int, chance, pick, some, times, maybe } = dice;
  const game = readGame(file);
  const judge = reference(file);

  function valueOf({ type, options, min = 0, max = 9 }) {
    if (options) return chance(0.995) ? pick(options) : "no such text";
    return type === "boolean" ? chance(0.5) : int(min, Math.min(max, 30));
  }
  const oddsOf = (input) => ("default" in input || input.fromRound ? 0.6 : input.when ? 0.9 : 0.995);
  const values = (inputs) =>
    Object.assign({}, ...[...inputs].map(([name, input]) => maybe(oddsOf(input), name, () => valueOf(input))));

  function entryFor(card, zone) {
    const inputs = [...(zone === "cards" ? inputsPer(game, "card") : []), ...Object.entries(card.inputs ?? {})];
    const said = values(
      inputs.map(([name, input]) => [name, inputOn(card, input)]).filter(([, one]) => hasValues(one)),
    );
    const keys = countKeys(card);
    if (keys.length > 0) said.counts = Object.fromEntries(keys.map((key) => [key, int(0, 7)]));
    return Object.keys(said).length > 0 || chance(0.05) ? { id: card.id, ...said } : card.id;
  }

  /** `dealt` has every card on the table so far, and `own` those of this seat. */
  function deal(inPlay, zone, size, dealt, own) {
    const fitting = [...inPlay.cards.values()].filter((card) => mayLieIn(game, card, zone));
    const pool = chance(size > 12 ? 0.5 : 0.1) ? some(fitting, 1, 3) : fitting;
    const isLeft = (card) =>
      !(isUnique(card) && own.includes(card)) && dealt.filter((other) => other === card).length < (card.copies ?? 999);
    const most = (zone === "cards" ? file.maxCards : game.zones.get(zone).maxCards) ?? size;
    return Array.from({ length: Math.min(size, most + (chance(0.03) ? 1 : 0)) }, () => {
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

  /** Makes some of the choices of a hand or table, mostly from the legal values. */
  function withChoices(input) {
    const eagerness = pick([0, 0.5, 0.9, 1, 1]);
    const wild = () => pick([int(0, 4), pick(game.cards).id, pick(game.types), times(0, 3, () => int(0, 2))]);
    // In `declined`, a choice that is to be left out is null, so that the next one shows.
    let declined = input;
    for (let made = 0; eagerness > 0 && made < 16; made++) {
      const { path, key, answers } = outcome(() => judge.openChoice(declined)) ?? {};
      if (!answers) break;
      const answer = chance(0.015) ? wild() : chance(0.07) ? null : (pick(answers.slice(1)) ?? null);
      const given = Array.isArray(answer) ? dice.shuffled(answer) : answer;
      const isMade = chance(eagerness);
      declined = answered(declined, path, key, isMade ? given : null);
      if (isMade) input = answered(input, path, key, given);
    }
    return input;
  }

  function someBoxes() {
    const names = file.boxes.map((box) => box.name);
    return maybe(names.length > 1 && 0.8, "boxes", () => some(names, chance(0.7) ? 2 : 1, names.length));
  }

  function setUp(boxes, ofGame = values(inputsPer(game, "game"))) {
    const inPlay = putInPlay(game, boxes.boxes ?? [file.boxes[0].name]);
    const dealt = [];
    const shared = { ...boxes, ...ofGame, ...values(inputsPer(game, "table")), ...zones(inPlay, true, dealt, []) };
    const seat = (size) => {
      const own = [];
      let cards = deal(inPlay, "cards", file.slots ? size + 2 : size, dealt, own);
      if (file.slots) cards = inSlots(dice, game, inPlay, cards);
      if (file.grid) cards = onGrid(dice, file.grid, cards);
      const listed = maybe(file.maxCards === 0 ? 0.5 : 1, "cards", () => cards);
      return { ...listed, ...zones(inPlay, false, dealt, own), ...values(inputsPer(game, "seat")) };
    };
    return { shared, seat };
  }

  const shortForm = (hand) => (String(Object.keys(hand)) === "cards" && chance(0.6) ? hand.cards : hand);

  function hand() {
    const { shared, seat } = setUp(someBoxes());
    const size = chance(file.maxCards >= 40 ? 0.15 : 0.03)
      ? pick([17, 32, 33, 40, 66])
      : pick([int(0, 4), int(2, 5), int(3, 8), int(4, 12)]);
    return withChoices(shortForm({ ...shared, ...seat(size) }));
  }

  function table() {
    const { min = 1, max = 4 } = file.players ?? {};
    const [boxes, count, teams] = [someBoxes(), int(min, Math.min(max, 4)), chance(0.3)];
    const labels = (place) => ({
      ...maybe(0.2, "name", () => `Player ${place + 1}`),
      ...maybe(teams && 0.8, "team", () => pick(["red", "__proto__", "red", "__proto__", " Red ", "", " "])),
    });
    const isRounds = file.rounds && chance(0.7);
    const ofGame = Object.entries(values(inputsPer(game, "game")));
    const round = (i) => {
      const given = ofGame.filter(() => !isRounds || chance(0.6));
      const { shared, seat } = setUp(boxes, given.length > 0 && chance(0.05) ? undefined : Object.fromEntries(given));
      const playing = times(count, count, () => !isRounds || chance(0.85));
      const seats = playing
        .flatMap((plays, place) => (plays ? place : []))
        .map((place) => shortForm({ ...seat(int(0, 6)), ...((i === 0 || chance(0.1)) && labels(place)) }));
      const { boxes: _boxes, ...later } = withChoices({ ...shared, seats });
      const hands = later.seats.values();
      later.seats = playing.map((plays) => (plays ? hands.next().value : null));
      return i === 0 || chance(0.3) ? { ...boxes, ...later } : later;
    };
    return isRounds ? { rounds: times(1, 3, round) } : round(0);
  }

  return { hand, table };
}
