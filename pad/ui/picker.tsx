// The dialog for picking cards. It stays open, with the total in view, until the whole hand is in.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CardInfo } from "../../runtime/display.js";
import { addCard, removeCard } from "../model/edits.js";
import { fitting } from "../model/questions.js";
import { search } from "../model/search.js";
import { cardsAt, HAND, own, put, type Card, type Place } from "../model/sheet.js";
import { supplyOf } from "../model/supply.js";
import { gameText, seatName, usePad, zoneName } from "./context.js";
import { Dialog } from "./dialog.js";
import { Segments, ValueControl, type Option } from "./fields.js";
import { Icon } from "./icon.js";
import { drawTile, isSingle, tilesOf, type Tile, type TileState } from "./tile.js";
import { Prompts, Total } from "./total.js";

/** A deck may have thousands of cards, and a phone draws this many at once. */
const MAX_TILES = 200;

export function Picker({ seat, place, onClose }: { seat: number; place: Place; onClose: () => void }): VNode {
  const pad = usePad();
  const { game, deck, sheet, say, edit } = pad;
  const tiles = useMemo(() => tilesOf(pad, place.zone), [deck, place.zone, pad.theme]);
  const [typed, setTyped] = useState("");
  const [group, setGroup] = useState("");
  const field = useRef<HTMLInputElement>(null);
  // On a phone the keyboard would cover the cards.
  useLayoutEffect(() => {
    if (!matchMedia("(pointer: coarse)").matches) field.current?.focus();
  }, []);

  // An input that every card has, such as its round, is set once for a run of cards.
  const common = (place.zone === HAND ? (tiles[0]?.info.inputs ?? []) : []).filter(({ name }) =>
    tiles.every(({ info }) => info.inputs.some((input) => input.name === name)),
  );
  const cards = cardsAt(sheet, place);
  const [inputs, setInputs] = useState(() =>
    Object.fromEntries(
      common.map((input) => {
        const lowest = input.type === "boolean" ? false : input.min;
        return [input.name, input.default ?? fitting(input, own(cards.at(-1)?.inputs, input.name)) ?? lowest];
      }),
    ),
  );

  const supply = supplyOf(game, deck, sheet, place);
  const canAdd = (info: CardInfo): boolean => !supply.full && supply.hasMore(info);
  const add = ({ id }: CardInfo): void => edit((now) => addCard(now, place, common.length ? { id, inputs } : { id }));
  // A tile counts, and takes back, only the cards of the present run.
  const isOf = (info: CardInfo, card: Card): boolean =>
    card.id === info.id &&
    (isSingle(info) ||
      common.every((input) => (own(card.inputs, input.name) ?? input.default) === own(inputs, input.name)));
  const takeBack = (info: CardInfo): void =>
    edit((now) => {
      const last = cardsAt(now, place).findLastIndex((card) => isOf(info, card));
      return last < 0 ? now : removeCard(now, place, last);
    });

  const groups = [...new Set(tiles.map((tile) => tile.group))].filter(Boolean);
  const found = typed.trim() ? search(tiles, typed) : tiles.filter((tile) => !group || tile.group === group);
  const first = typed.trim() && found[0] && canAdd(found[0].info) ? found[0] : undefined;

  // A tap changes one tile, and Preact passes over those that it is handed again.
  const drawn = useMemo(() => new Map<string, VNode>(), [tiles, inputs, say]);
  function tileFor(tile: Tile): VNode {
    const { info } = tile;
    const state: TileState = {
      held: cards.filter((card) => isOf(info, card)).length,
      limit: !supply.hasMore(info) ? "taken" : supply.full ? "full" : undefined,
      first: tile === first,
    };
    const key = JSON.stringify([info.id, state]);
    const node =
      drawn.get(key) ??
      drawTile(say, tile, state, (more) => {
        (more ? add : takeBack)(info);
        if (!isSingle(info) || !field.current?.value) return;
        setTyped("");
        field.current.focus();
      });
    drawn.set(key, node);
    return node;
  }

  const top = (
    <div class="filters">
      <label class="search">
        <Icon name="search" />
        <input
          ref={field}
          type="search"
          aria-label={say("search")}
          placeholder={say("search")}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing || !first) return;
            add(first.info);
            setTyped("");
          }}
        />
      </label>
      {common.map((input) => (
        <div class="field">
          <span>{gameText(pad, input.name)}</span>
          <ValueControl
            label={gameText(pad, input.name)}
            input={input}
            value={own(inputs, input.name)}
            onChange={(value) => setInputs(put(inputs, input.name, value))}
          />
        </div>
      ))}
      {groups.length > 1 && tiles.length > 16 && (
        <Segments
          label={say("cards")}
          options={[["", say("all")], ...groups.map((name): Option<string> => [name, name])]}
          value={typed.trim() ? "" : group}
          onChange={(name) => {
            setGroup(name);
            setTyped("");
          }}
        />
      )}
    </div>
  );

  const limit = place.zone === HAND && game.game.maxCards !== null ? ` / ${game.game.maxCards}` : "";
  const footer = (
    <div class="dock">
      <Prompts seat={seat} />
      <div class="bar">
        <Total seat={seat} />
        <span class="tally">{`${say("cards")}: ${cards.length}${limit}`}</span>
        <button class="button primary" onClick={onClose}>
          {say("done")}
        </button>
      </div>
    </div>
  );

  const whose = place.owner === "shared" ? "" : `${seatName(pad, sheet, seat)} · `;
  return (
    <Dialog title={whose + zoneName(pad, place.zone)} kind="picker" onClose={onClose} top={top} footer={footer}>
      <ul class="tiles">{found.slice(0, MAX_TILES).map(tileFor)}</ul>
      {found.length === 0 && <p class="hint">{say("noMatch", typed)}</p>}
      {found.length > MAX_TILES && <p class="hint">{say("narrow")}</p>}
    </Dialog>
  );
}
