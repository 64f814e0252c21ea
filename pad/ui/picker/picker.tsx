// The dialog for picking cards. It stays open, with the total in view, until the whole hand is in.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { nextInputs } from "../../model/batches.js";
import { addCard, removeCard } from "../../model/edits.js";
import { zonesOf } from "../../model/game.js";
import { cardsAt, HAND, own, put, sitsOut, type Card, type Place, type Sheet } from "../../model/sheet.js";
import { supplyOf } from "../../model/supply.js";
import { classes, gameText, seatName, usePad, zoneName, type Pad, type Picking } from "../context.js";
import { Dialog } from "../dialog.js";
import { ValueControl } from "../fields.js";
import { IconButton } from "../icon.js";
import { Total } from "../total.js";
import { Prompts } from "../warnings.js";
import { MAX_TILES, useFinder } from "./finder.js";
import { drawTile, isKeypad, isSingle, tilesOf, type Tile, type TileState } from "./tile.js";

/** Where the last copy of a card has gone, if that is one place. */
function whereabouts(pad: Pad, [first, ...others]: readonly Place[]): string {
  if (!first || others.length > 0) return pad.say("taken");
  const { owner, zone } = first;
  const elsewhere = owner !== "shared" && owner !== pad.seat;
  return pad.say("heldBy", elsewhere ? seatName(pad, pad.sheet, owner) : zoneName(pad, zone));
}

function Footer({ request, note }: { request: Picking; note: string }): VNode {
  const pad = usePad();
  const { say, sheet, seat } = pad;
  const { place, spot } = request;
  const limit = zonesOf(pad.game, place.owner === "shared").find(({ name }) => name === place.zone)?.maxCards ?? null;
  const inTurn = sheet.seats.map((_, i) => (seat + 1 + i) % sheet.seats.length);
  const next = inTurn.find((other) => !sitsOut(sheet, other, pad.round)) ?? seat;
  return (
    <div class="dock">
      <p class="note" role="status">
        {note}
      </p>
      <Prompts />
      <div class="bar">
        <Total />
        <span class="tally">{`${say("cards")}: ${cardsAt(sheet, place).length}${limit === null ? "" : ` / ${limit}`}`}</span>
        {!spot && place.owner === seat && next !== seat && pad.may(next) && (
          <IconButton
            icon="next"
            label={say("nextSeat", seatName(pad, sheet, next))}
            onClick={() => {
              pad.go(next);
              pad.open({ ...request, place: { ...place, owner: next } });
            }}
          />
        )}
        <button class="button primary" onClick={() => pad.open(undefined)}>
          {say("done")}
        </button>
      </div>
    </div>
  );
}

export function Picker({ request }: { request: Picking }): VNode {
  const pad = usePad();
  const { game, deck, sheet, say, edit } = pad;
  const { place, spot } = request;
  const tiles = useMemo(() => tilesOf(pad, request), [deck, place.zone, spot?.where.on?.slot, pad.theme]);
  const finder = useFinder(tiles);
  const [note, setNote] = useState("");

  // An input that every card has, such as its round, is set once for a run of cards.
  const common = place.zone === HAND ? deck.commonInputs : [];
  const [inputs, setInputs] = useState(() => ({
    ...(common.length > 0 && nextInputs(pad, pad.seat)),
    ...request.inputs,
  }));
  useLayoutEffect(() => setNote(""), [request]);

  const supply = supplyOf(game, deck, sheet, pad.round);
  const placeOf = ({ zone }: Tile): Place => ({ ...place, zone });
  // A tile counts, and takes back, only the cards of the present run.
  const isOf = ({ info, zone }: Tile, card: Card): boolean =>
    card.id === info.id &&
    !card.on &&
    (isSingle(info) ||
      zone !== HAND ||
      common.every((input) => (own(card.inputs, input.name) ?? input.default) === own(inputs, input.name)));
  function stateOf(tile: Tile): TileState {
    const holders = supply.holders(placeOf(tile), tile.info);
    return {
      held: spot ? 0 : cardsAt(sheet, placeOf(tile)).filter((card) => isOf(tile, card)).length,
      limit: holders ? whereabouts(pad, holders) : supply.isFull(placeOf(tile)) ? "" : undefined,
      first: tile === finder.first,
    };
  }

  function takeBack(tile: Tile): void {
    edit((now) => {
      const last = cardsAt(now, placeOf(tile)).findLastIndex((card) => isOf(tile, card));
      return last < 0 ? now : removeCard(now, placeOf(tile), last);
    });
  }
  function press(tile: Tile, typed: boolean): void {
    const { held, limit } = stateOf(tile);
    const removes = held > 0 && isSingle(tile.info);
    if (!removes && limit !== undefined) return setNote(`${tile.title}: ${limit || say("full")}`);
    // A card that goes as its name is typed would otherwise go unseen.
    setNote(removes && typed ? say("removed", tile.title) : "");
    const card = { id: tile.info.id, ...(common.length > 0 && tile.zone === HAND && { inputs }), ...spot?.where };
    if (removes) takeBack(tile);
    else edit((now) => addCard(now, placeOf(tile), card));
    if (typed || spot || isSingle(tile.info)) finder.clear();
    if (spot) pad.open(spot.next?.(pad.session.store.sheet as Sheet) ?? "asking");
  }

  // A tap changes one tile, and Preact passes over those that it is handed again.
  const drawn = useMemo(() => new Map<string, VNode>(), [tiles, say]);
  const latest = useRef({ press, takeBack });
  latest.current = { press, takeBack };
  function tileFor(tile: Tile): VNode {
    const state = stateOf(tile);
    const key = JSON.stringify([tile.info.id, state]);
    const node =
      drawn.get(key) ??
      drawTile(
        say,
        tile,
        state,
        () => latest.current.press(tile, false),
        () => latest.current.takeBack(tile),
      );
    drawn.set(key, node);
    return node;
  }

  const fields = common.map((input) => (
    <div class="field">
      <span>{gameText(pad, input.name)}</span>
      <ValueControl
        label={gameText(pad, input.name)}
        input={input}
        value={own(inputs, input.name)}
        onChange={(value) => setInputs(put(inputs, input.name, value))}
      />
    </div>
  ));
  const { found, typed } = finder;
  const brief = spot && !typed && new Set(tiles.map(({ title }) => title)).size === tiles.length;
  const whose = place.owner === "shared" ? "" : `${seatName(pad, sheet, pad.seat)} · `;
  return (
    <Dialog
      title={spot?.title ?? whose + zoneName(pad, place.zone)}
      kind="picker"
      onClose={() => pad.open(undefined)}
      top={finder.draw(fields, (tile) => press(tile, true))}
      footer={<Footer request={request} note={note} />}
    >
      <ul class={classes("tiles", isKeypad(tiles) ? "keypad" : brief && "brief")}>
        {found.slice(0, MAX_TILES).map(tileFor)}
      </ul>
      {found.length === 0 && <p class="hint">{say("noMatch", typed)}</p>}
      {found.length > MAX_TILES && <p class="hint">{say("narrow")}</p>}
    </Dialog>
  );
}
