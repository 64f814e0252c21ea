// What `game` and `cardInfo` say.
import { barringBoxes } from "../../analyse/barred.js";
import { readsEarlierCells } from "../../analyse/expressions.js";
import { inputReaders } from "../../analyse/input-readers.js";
import { gameNeeds, type Needs, needsOf, needsOfEarlier } from "../../analyse/needs.js";
import { cardOrderCounts, choiceKeys } from "../../analyse/order.js";
import { requirementClasses } from "../../analyse/requirement-classes.js";
import { soughtByCard } from "../../analyse/sought.js";
import { fingerprintOf } from "../../check/fingerprint.js";
import type { Card, Game, Input } from "../../tree/game.js";
import { counted } from "../../tree/group.js";
import { type Code, json, list, object, objectOf } from "../code.js";
import { cssColor, paintsByCard } from "./looks.js";

const inputData = ({ name, type, min, max, options, numbers, default: fallback }: Input) => ({
  name,
  type,
  ...(type === "text" ? { options } : { min, max, options: numbers }),
  default: fallback,
});

const needsData = ({ zones, inputs, table, position }: Needs) => ({
  zones: [...zones],
  inputs: [...inputs],
  table,
  position: position || undefined,
});

function needsOfGame(game: Game): Needs {
  const [now, later] = [gameNeeds(game), needsOfEarlier(game)];
  return { ...now, zones: new Set([...now.zones, ...later.zones]), inputs: new Set([...now.inputs, ...later.inputs]) };
}

export function gameData(game: Game): Code {
  const { title, manifest, boxes, zones, slots, grid, rounds, players, order, maxCards, translations } = game;
  const texts = [...translations.cards.values(), ...translations.others.values()];
  const openEnded = (rounds?.until === undefined && game.file.rounds?.max === undefined) || undefined;
  const colors = game.layouts.cells?.map((row) => row.map(cssColor));
  const lasting = readsEarlierCells(game) || undefined;
  return json({
    title,
    manifest,
    bggId: game.file.bggId,
    fingerprint: fingerprintOf(game.file),
    boxes,
    zones: zones.map(({ name, scoring, shared, maxCards }) => ({ name, scoring, shared, maxCards })),
    slots: slots.map(({ name, min, max, loose }) => ({ name, min, max, loose })),
    grid: grid ? { shape: grid.shape, columns: grid.columns, rows: grid.rows, colors, lasting } : null,
    rounds: rounds ? { max: rounds.max, openEnded } : null,
    inputs: game.inputs.map((input) => {
      const { per, fromSeats, fromRound } = input;
      return { ...inputData(input), per, fromSeats, fromRound };
    }),
    players,
    order,
    orderInput: game.orderInput,
    maxCards,
    rules: game.rules.map(({ name }) => name),
    requires: game.requires.map(({ name }) => name),
    wins: game.wins.length > 0 ? game.wins.map(({ name }) => name) : undefined,
    tieBreaks: game.tieBreaks.map(({ order, text }) => ({ order, text })),
    languages: [...new Set(texts.flatMap((versions) => [...versions.keys()]))],
    cardOrderCounts: cardOrderCounts(game),
    needs: needsData(needsOfGame(game)),
    readers: inputReaders(game),
  });
}

/** A key of `CardInfo`: how to find it, and its value in a game without cards. */
type Column = readonly [valueOf: (card: Card, game: Game) => unknown, blank: unknown];

const COLUMNS: Readonly<Record<string, Column>> = {
  points: [(card) => card.points, 0],
  types: [(card) => card.types, []],
  metadata: [(card) => card.metadata, {}],
  unique: [(card) => card.unique, false],
  copies: [(card) => card.copies, null],
  zones: [(card) => card.zones, []],
  slots: [(card) => card.slots, []],
  fits: [(card) => card.fits, []],
  choices: [choiceKeys, []],
  inputs: [
    (card) => card.inputs.map((input) => ({ ...inputData(input), when: input.whenRead ? "read" : undefined })),
    [],
  ],
  counts: [(card) => card.counts.map(({ field, max }) => ({ name: field.name, max })), []],
  needs: [(card, game) => needsData(needsOf(game, card)), { zones: [], inputs: [], table: false }],
  requirementClass: [(card, game) => requirementClasses(game)?.[card.index] ?? null, null],
};

/** The value that rows leave out: the one that most cards have, if there is one. */
function usualOf(values: readonly Code[], blank: Code): Code {
  const tally = counted(values.map(({ text }) => text));
  return values.find(({ text }) => (tally.get(text) ?? 0) * 2 > values.length) ?? blank;
}

export function cardTableData(game: Game): Code {
  const columns = Object.entries(COLUMNS).map(([name, [valueOf, blank]]) => {
    const values = game.cards.map((card) => json(valueOf(card, game)));
    // No metadata is of the wrong type where every card has some key.
    const mayBeBlank = name !== "metadata" || values.some(({ text }) => text === json(blank).text);
    return { name, values, usual: usualOf(values, mayBeBlank ? json(blank) : (values[0] ?? json(blank))) };
  });
  const paints = paintsByCard(game);
  const rows = game.cards.map((card, i) => {
    const colors = paints[i] ?? [];
    const barredBy = barringBoxes(game, card);
    const seeks = soughtByCard(game, card).map(([name, values]) => [name, json(values)] as const);
    const unusual = columns.filter(({ values, usual }) => values[i]!.text !== usual.text);
    return object({
      id: card.id,
      box: game.boxes[card.box],
      ...Object.fromEntries(unusual.map(({ name, values }) => [name, values[i]])),
      barredBy: barredBy.length > 0 ? list(barredBy) : undefined,
      seeks: seeks.length > 0 ? objectOf(seeks) : undefined,
      colors: colors.length > 0 ? list(colors) : undefined,
    });
  });
  return object({
    boxes: list(game.boxes),
    defaults: objectOf(columns.map(({ name, usual }) => [name, usual])),
    rows: list(rows),
  });
}
