// The values of a seat's input that the requirements rule out, as a bid of 5 in a round of one card. A requirement only
// warns, so the keypad still takes them. In doubt, a value fits.
import { changeArea, setInput } from "./edits.js";
import type { GameInput } from "./game.js";
import { handsOf, tableOf, type Deal } from "./hand.js";
import { memo } from "./memo.js";
import { blanksOf, canMend } from "./provisional.js";
import { scoreSheet } from "./scores.js";
import { areaOf, EMPTY, partsOf, sitsOut, type Sheet, type Value } from "./sheet.js";

const known = memo<readonly Value[]>();

function findUnfit(deal: Deal, input: GameInput, values: readonly Value[], playing: readonly number[]): Value[] {
  const { game, deck, sheet, round } = deal;
  const readers = game.game.readers?.requires.filter(({ inputs }) => inputs.includes(input.name));
  const [owner] = playing;
  if (!readers?.length || owner === undefined) return [];
  // What the seats have entered may be the mistake, so each value is tried in a round that has nothing else.
  const blank = playing.reduce<Sheet>(
    (next, seat) => changeArea(next, { owner: seat, round }, { ...EMPTY, confirmed: [] }),
    changeArea(sheet, { owner: "shared", round }, { confirmed: [] }),
  );
  /** Earlier rounds, or another place at the table, may allow what the first seat of a first round cannot have. */
  function barsEverySeat(name: string, value: Value): boolean {
    const all = playing.reduce((next, seat) => setInput(next, { owner: seat, round }, input.name, value), blank);
    const scored = scoreSheet(game, deck, all).rounds[round];
    return playing.every((seat) => scored?.seats[seat]?.explanation?.broken.includes(name));
  }
  // To try every way of mending takes long. Once values have grown past a requirement, any that break it are past it too.
  const outgrown = new Set<string>();
  let someFit = false;
  const isUnfit = (value: Value): boolean => {
    const tried = { ...deal, sheet: setInput(blank, { owner, round }, input.name, value) };
    const seats = handsOf(tried);
    const table = tableOf(tried.sheet, seats);
    const [first] = game.explainTable({ ...table, seats: table.seats.filter((_, i) => playing.includes(i)) }).seats;
    const broken = readers.filter(({ name }) => first?.broken.includes(name));
    if (broken.some(({ name }) => outgrown.has(name))) return true;
    const blanks = seats.map((_, seat) => blanksOf(tried, seat));
    const barring = broken.find(
      ({ name }) => !canMend(tried, { seats }, blanks, owner, name) && barsEverySeat(name, value),
    );
    someFit ||= !barring;
    if (!barring) return false;
    if (someFit && input.type === "integer") outgrown.add(barring.name);
    // What is too little for one more box may be enough with several.
    return outgrown.has(barring.name) || (barring.inputs.length === 1 && !barring.seats);
  };
  try {
    const unfit = values.filter(isUnfit);
    return someFit ? unfit : [];
  } catch {
    // A blank table of this game cannot be scored.
    return [];
  }
}

/** Those of `values` that no seat can have, whatever else the round holds. */
export function unfitValues(deal: Deal, input: GameInput, values: readonly Value[]): readonly Value[] {
  const { game, deck, sheet, round } = deal;
  // A requirement may read the cards through a rule's points, and any cards may be yet to come.
  if (deck.cards.size > 0) return [];
  const playing = [...sheet.seats.keys()].filter((seat) => !sitsOut(sheet, seat, round));
  const settings = areaOf(sheet, { owner: "shared", round }).inputs;
  const earlier = partsOf(sheet).map(({ rounds }) => rounds.slice(0, round));
  return known(input, [game, deck, JSON.stringify([round, playing, settings, earlier])], () =>
    findUnfit(deal, input, values, playing),
  );
}
