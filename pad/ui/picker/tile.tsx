// The cards of the dialog.
import type { VNode } from "preact";
import type { CardInfo, CardParts } from "../../../runtime/display.js";
import type { Span } from "../../model/gains.js";
import { isSingle, standsAlone } from "../../model/game.js";
import { memo } from "../../model/memo.js";
import { inOrder } from "../../model/order.js";
import { barringBox, canReplace } from "../../model/picking.js";
import { fold, type Searchable } from "../../model/search.js";
import { cardsAt, HAND } from "../../model/sheet.js";
import type { Say } from "../../text/index.js";
import { cardName, classes, gameText, signed, zoneName, type Pad, type Picking } from "../context.js";
import { dialogParts, Face, groupOf, styleOf, textOf, Title } from "../face.js";
import { Icon, IconButton } from "../icon.js";

export interface Tile extends Searchable {
  readonly info: CardInfo;
  /** Where a tap puts it. */
  readonly zone: string;
  readonly group: string;
  readonly parts: CardParts;
  readonly style: Record<string, string>;
}

/** Cards named only by a number make a keypad, in the game's own order. */
export function isKeypad(tiles: readonly Tile[]): boolean {
  return !tiles.some(({ title }) => /\p{L}/u.test(title));
}

/** How many letters a tile should have room for: the longest word of nearly every name. */
export function lettersOf(tiles: readonly Tile[]): number {
  const longest = tiles.map(({ title }) => Math.max(...title.split(/[\s-]/).map(({ length }) => length)));
  return longest.sort((a, b) => a - b)[Math.floor(longest.length * 0.93)] ?? 0;
}

/** Beside the cards of the hand are those that lie only in one of the seat's scoring zones. */
function zoneFor({ game, deck, sheet }: Pad, { place, spot, replaces }: Picking, info: CardInfo): string | undefined {
  const { zone } = place;
  if (zone === HAND && info.zones.includes(HAND) && barringBox(deck, info)) return undefined;
  if (replaces !== undefined) return canReplace(game, zone, cardsAt(sheet, place), replaces, info) ? zone : undefined;
  if (info.zones.includes(zone))
    return (spot?.accepts(info) ?? (zone !== HAND || standsAlone(game, info))) ? zone : undefined;
  const zones = zone === HAND && !spot ? game.game.zones : [];
  return zones.find(({ name, scoring, shared }) => scoring && !shared && info.zones.includes(name))?.name;
}

function tileOf(pad: Pad, info: CardInfo, zone: string, isOwn: boolean): Tile {
  const parts = dialogParts(pad, info.id);
  const title = cardName(pad, info.id);
  const group = isOwn ? groupOf(pad, info) : zoneName(pad, zone);
  const words = [...parts.title, ...parts.subtitle].map((part) => textOf([part]));
  return {
    info,
    zone,
    title,
    group,
    name: fold(title),
    rest: fold([info.id, group, ...words, ...info.types.map((type) => gameText(pad, type))].join(" ")),
    parts,
    style: styleOf(pad, info.id, "dialogCards"),
  };
}

/** A tableau opens a picker for each card. */
const made = memo<Tile>();

export function tilesOf(pad: Pad, request: Picking): Tile[] {
  const { deck, language, locale, theme } = pad;
  const tiles = [...deck.cards.values()].flatMap((info): Tile | [] => {
    const zone = zoneFor(pad, request, info);
    const isOwn = zone === request.place.zone;
    return zone === undefined ? [] : made(info, [zone, isOwn, language, theme], () => tileOf(pad, info, zone, isOwn));
  });
  if (isKeypad(tiles)) return tiles;
  const isOwn = (tile: Tile): number => Number(tile.zone === request.place.zone);
  return inOrder(
    tiles.sort((a, b) => isOwn(b) - isOwn(a)),
    locale,
  );
}

export interface TileState {
  readonly held: number;
  /** Why no more can be added, if that is so. A full list needs no words on each card. */
  readonly limit: string | undefined;
  /** Whether Enter in the search field presses it. */
  readonly first: boolean;
  /** Whether it shows no more than its title. */
  readonly isBrief: boolean;
  readonly gain: Span | undefined;
  /** Whether a loss is what the player wants. */
  readonly lowWins: boolean;
}

function Gain({ span: [least, most], lowWins }: { span: Span; lowWins: boolean }): VNode {
  const tone = least * most < 0 || least + most === 0 ? undefined : least + most < 0 === lowWins ? "good" : "bad";
  return <b class={classes("gain", tone)}>{least === most ? signed(least) : `${signed(least)}…${signed(most)}`}</b>;
}

export function drawTile(say: Say, tile: Tile, state: TileState, onPress: () => void, onLess: () => void): VNode {
  const { info, parts, style, title } = tile;
  const { held, limit, first, gain, lowWins, isBrief } = state;
  const single = isSingle(info);
  const disabled = !(single && held > 0) && limit !== undefined;
  return (
    <li key={info.id} class={classes("tile", !single && "counted", held > 0 && "held", first && "first")} style={style}>
      <button aria-pressed={single ? held > 0 : undefined} aria-disabled={disabled} onClick={onPress}>
        {isBrief ? <Title parts={parts} /> : <Face parts={parts} />}
        {disabled && limit && <small>{limit}</small>}
        {gain && <Gain span={gain} lowWins={lowWins} />}
        {held > 0 && <span class="tick">{single ? <Icon name="check" /> : `×${held}`}</span>}
      </button>
      {held > 0 && !single && (
        <IconButton
          icon="minus"
          label={say("remove", title)}
          onClick={() => {
            // This button goes with the last of its cards.
            if (held === 1) document.activeElement?.closest(".tile")?.querySelector("button")?.focus();
            onLess();
          }}
        />
      )}
    </li>
  );
}
