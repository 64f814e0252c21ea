// The cards of the dialog.
import type { VNode } from "preact";
import type { CardInfo } from "../../runtime/display.js";
import { fold, type Searchable } from "../model/search.js";
import type { Say } from "../text/index.js";
import { cardName, gameText, type Pad } from "./context.js";
import { Face, groupOf, styleOf, textOf } from "./face.js";
import { Icon, IconButton } from "./icon.js";

export interface Tile extends Searchable {
  readonly info: CardInfo;
  readonly title: string;
  readonly group: string;
  readonly face: VNode;
  readonly style: Record<string, string>;
}

export function isSingle({ unique, copies }: CardInfo): boolean {
  return unique || copies === 1;
}

export function tilesOf(pad: Pad, zone: string): Tile[] {
  const { game, deck, language, locale } = pad;
  const tiles = [...deck.cards.values()]
    .filter(({ zones }) => zones.includes(zone))
    .map((info) => {
      const parts = game.cardParts(info.id, { view: "dialogCards", language, boxes: deck.boxes });
      const title = cardName(pad, info.id);
      const types = info.types.map((type) => gameText(pad, type));
      const labels = parts.subtitle.flatMap((part) => (part.type !== "space" && part.label ? part.text : []));
      const names = [info.id, textOf(parts.title)];
      return {
        info,
        title,
        group: groupOf(pad, info),
        name: fold(title),
        rest: fold([...names, ...types, ...labels].join(" ")),
        face: <Face parts={parts} />,
        style: styleOf(pad, info.id, "dialogCards"),
      };
    });
  const groups = [...new Set(tiles.map(({ group }) => group))];
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return tiles.sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group) || compare(a.title, b.title));
}

export interface TileState {
  readonly held: number;
  /** Why no more can be added, if that is so. */
  readonly limit: "full" | "taken" | undefined;
  /** Whether Enter in the search field picks it. */
  readonly first: boolean;
}

export function drawTile(
  say: Say,
  tile: Tile,
  { held, limit, first }: TileState,
  onChange: (more: boolean) => void,
): VNode {
  const { info, face, style, title } = tile;
  const single = isSingle(info);
  const toggles = single && held > 0;
  const disabled = !toggles && limit !== undefined;
  return (
    <li
      key={info.id}
      class={`tile${single ? "" : " counted"}${held ? " held" : ""}${first ? " first" : ""}`}
      style={style}
    >
      <button
        aria-pressed={single ? held > 0 : undefined}
        aria-disabled={disabled}
        onClick={() => disabled || onChange(!toggles)}
      >
        {face}
        {disabled && limit === "taken" && <small>{say("taken")}</small>}
        {held > 0 && <span class="tick">{single ? <Icon name="check" /> : `×${held}`}</span>}
      </button>
      {held > 0 && !single && (
        <IconButton
          icon="minus"
          label={say("remove", title)}
          onClick={() => {
            // This button goes with the last of its cards.
            if (held === 1) document.activeElement?.closest(".tile")?.querySelector("button")?.focus();
            onChange(false);
          }}
        />
      )}
    </li>
  );
}
