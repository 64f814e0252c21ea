// Which of the cards in a sheet the game can count, and where each stands in the list that the scorer sees.
import type { CardName } from "../../runtime/api.js";
import type { CardInfo } from "../../runtime/display.js";
import { MAX_COORDINATE } from "../../runtime/limits.js";
import { standsAlone, zonesOf, type Deck, type Game } from "./game.js";
import type { Question } from "./questions.js";
import { HAND, type Area, type Card } from "./sheet.js";

export interface Row {
  readonly zone: string;
  readonly shared: boolean;
  /** Its place in the sheet. */
  readonly index: number;
  readonly card: Card;
  /** Absent if the card is not counted: it is not in the boxes in play, or may not lie here. */
  readonly info: CardInfo | undefined;
  /** Its place in the scored hand, where each host is followed by its attached cards, or -1. */
  readonly position: number;
  readonly questions: readonly Question[];
}

/** The indexes of the cards that lie where they may, in the scorer's order. */
function placed(game: Game, cards: readonly Card[], infos: readonly (CardInfo | undefined)[]): number[] {
  const { grid, slots } = game.game;
  const taken = new Set<string>();
  const within = (value: number, size: number | undefined): boolean =>
    size === undefined ? Math.abs(value) <= MAX_COORDINATE : value >= 0 && value < size;
  const hasCell = ({ at }: Card): boolean =>
    !!at && within(at[0], grid?.columns) && within(at[1], grid?.rows) && taken.size < taken.add(String(at)).size;

  const attached = new Map<number, number[]>();
  cards.forEach(({ on }, i) => {
    if (on && infos[i]?.fits.includes(on.slot)) attached.set(on.host, [...(attached.get(on.host) ?? []), i]);
  });

  return cards.flatMap((card, host) => {
    const info = infos[host];
    if (!info || card.on || !standsAlone(game, info) || (grid && !hasCell(card))) return [];
    const inSlot = (slot: string): number[] => attached.get(host)?.filter((i) => cards[i]?.on?.slot === slot) ?? [];
    return [host, ...slots.flatMap(({ name }) => (info.slots.includes(name) ? inSlot(name) : []))];
  });
}

export function rowsOf(game: Game, deck: Deck, area: Area, shared: boolean): Row[] {
  return Object.entries(area.zones).flatMap(([zone, cards]) => {
    const exists = zonesOf(game, shared).some(({ name }) => name === zone);
    const infos = cards
      .map(({ id }) => deck.cards.get(id))
      .map((info) => (exists && info?.zones.includes(zone) ? info : undefined));
    const order = zone === HAND ? placed(game, cards, infos) : infos.flatMap((info, i) => (info ? i : []));
    return cards.map((card, index) => {
      const position = order.indexOf(index);
      return { zone, shared, index, card, info: position < 0 ? undefined : infos[index], position, questions: [] };
    });
  });
}

/** The counted rows of one list, in the scorer's order. */
export function scoredRows(rows: readonly Row[], zone: string): Row[] {
  return rows.filter((row) => row.info && row.zone === zone).sort((a, b) => a.position - b.position);
}

/** Where the card that the scorer calls `name` is in the sheet's hand. */
export function handIndex(rows: readonly Row[], name: CardName): number {
  return (
    rows.find((row) => row.zone === HAND && row.info && (row.position === name || row.card.id === name))?.index ?? -1
  );
}
