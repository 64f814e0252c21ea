// The dialog for picking cards. It stays open, with the total in view, until the whole hand is in.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CardInfo } from "../../../runtime/display.js";
import { nextInputs } from "../../model/batches.js";
import { addCard, removeCard, replaceCard } from "../../model/edits.js";
import type { Trial } from "../../model/gains.js";
import { isSingle } from "../../model/game.js";
import { orderIn } from "../../model/inputs.js";
import { isPlain, mayGo, moveCard, swapCards } from "../../model/moving.js";
import { attachedTo, changedTo, expectsMore, spareOf, workIn } from "../../model/picking.js";
import { scoreSheet } from "../../model/scores.js";
import { cardsAt, HAND, own, put, type Card, type Place, type Sheet } from "../../model/sheet.js";
import { supplyOf } from "../../model/supply.js";
import { cardName, classes, gameText, seatName, usePad, zoneName, type Pad, type Picking } from "../context.js";
import { Dialog } from "../dialog.js";
import { ValueControl } from "../fields.js";
import { placeName, removedText } from "../labels.js";
import { openQuestions } from "../seat/asking.js";
import { cover } from "./cover.js";
import { Elsewhere } from "./elsewhere.js";
import { MAX_TILES, useFinder } from "./finder.js";
import { Footer, type Note } from "./footer.js";
import { useGains } from "./gains.js";
import { drawTile, isKeypad, lettersOf, tilesOf, type Tile, type TileState } from "./tile.js";
import { Toggle, useToggle } from "./toggle.js";

/** So many tiles fit on a phone even when they are large. */
const SHORT = 18;

/** Where the last copy of a card has gone, if that is one place. */
function whereabouts(pad: Pad, [first, ...others]: readonly Place[]): string {
  return !first || others.length > 0 ? pad.say("taken") : pad.say("heldBy", placeName(pad, first));
}

export function Picker({ request }: { request: Picking }): VNode {
  const pad = usePad();
  const { game, deck, sheet, say, edit } = pad;
  const { store } = pad.session;
  const { place, spot, replaces } = request;
  const replaced = cardsAt(sheet, place)[replaces ?? -1];
  const slot = spot?.where.on;
  const tiles = useMemo(() => tilesOf(pad, request), [deck, place.zone, slot?.slot, replaces, pad.theme]);
  const letters = useMemo(() => lettersOf(tiles), [tiles]);
  const finder = useFinder(tiles);
  const [texts, toggleTexts] = useToggle("texts");
  // A note is about one state of the sheet, and its button must act on no other.
  const [noted, setNoted] = useState<Note & { sheet: Sheet | undefined; request: Picking }>();
  const tell = (text: string, action?: Note["action"]): void => setNoted({ text, action, sheet: store.sheet, request });

  // An input that every card has, such as its round, is set once for a run of cards.
  const common = place.zone === HAND && !replaced ? deck.commonInputs : [];
  const [inputs, setInputs] = useState(() => ({
    ...(common.length > 0 && nextInputs(pad, pad.seat)),
    ...request.inputs,
  }));
  // Undo can take away the card that was to be changed, or the host that was being filled.
  const isGone = cardsAt(sheet, place).length <= (replaces ?? slot?.host ?? -1);
  useLayoutEffect(() => {
    if (isGone) pad.open(undefined);
  }, [isGone]);

  const supply = supplyOf(game, deck, sheet, pad.round);
  const placeOf = ({ zone }: Tile): Place => ({ ...place, zone });
  const cardFor = (info: CardInfo, zone: string): Card =>
    replaced
      ? changedTo(replaced, info)
      : { id: info.id, ...(common.length > 0 && zone === HAND && { inputs }), ...spot?.where };
  // A tile counts, and takes back, only the cards of the present run, in the list or the slot that is being filled.
  const isOf = ({ info, zone }: Tile, card: Card): boolean =>
    card.id === info.id &&
    card.on?.host === slot?.host &&
    card.on?.slot === slot?.slot &&
    (isSingle(info) ||
      zone !== HAND ||
      common.every((input) => (own(card.inputs, input.name) ?? input.default) === own(inputs, input.name)));
  const heldAt = (now: Sheet, tile: Tile): number[] => {
    const cards = replaced || (spot && !slot) ? [] : cardsAt(now, placeOf(tile));
    return [...cards.keys()].filter((i) => isOf(tile, cards[i] as Card));
  };
  function limitOf(tile: Tile): string | undefined {
    if (replaced?.id === tile.info.id) return undefined;
    const holders = supply.holders(placeOf(tile), tile.info);
    return holders ? whereabouts(pad, holders) : !replaced && supply.isFull(placeOf(tile)) ? "" : undefined;
  }

  const shown = finder.found.slice(0, MAX_TILES);
  const trials = (): Trial[] =>
    (tiles.length > MAX_TILES ? shown : tiles)
      .filter((tile) => limitOf(tile) === undefined)
      .map(({ info, zone }) => ({ info, zone, card: cardFor(info, zone), replaces }));
  const gains = useGains(
    trials,
    [request, inputs, tiles.length > MAX_TILES && shown.map(({ info }) => info.id).join()],
    () => tell(say("notLoaded")),
  );

  function leave(): void {
    // A board or a tableau does not show what its new card asks.
    const isDrawn = spot ?? replaced?.on ?? replaced?.at;
    const { rounds } = isDrawn ? scoreSheet(game, deck, store.sheet as Sheet, pad.scores.rounds.length) : pad.scores;
    const score = rounds[pad.round]?.seats[pad.seat];
    pad.open(isDrawn && score && openQuestions(score).length > 0 ? "asking" : undefined);
  }

  function takeBack(tile: Tile, typed = false): void {
    const now = store.sheet as Sheet;
    const cards = cardsAt(now, placeOf(tile));
    const index = spareOf(cards, heldAt(now, tile));
    if (index === undefined) return;
    edit(() => removeCard(now, placeOf(tile), index));
    // The host is known by its index, which is now another.
    if (slot && index < slot.host) leave();
    // A card that goes as its name is typed would otherwise go unseen, and so would what goes with one.
    if (typed || workIn(cards, index, inputs) > 0)
      tell(removedText(pad, cards, index), { label: say("undo"), run: () => store.undo() });
  }

  /** The box's only copy may have been entered in the wrong place. */
  function fetching(tile: Tile): Note["action"] {
    const [from, other] = supply.holders(placeOf(tile), tile.info) ?? [];
    const index = from ? cardsAt(sheet, from).findIndex(({ id }) => id === tile.info.id) : -1;
    const card = from && cardsAt(sheet, from)[index];
    if (!from || !card || other || spot || !isPlain(card) || !pad.may(from.owner)) return undefined;
    if (replaces === undefined) {
      const run = (): void => edit((now) => moveCard(now, from, index, placeOf(tile)));
      return mayGo(pad, card, from, placeOf(tile)) && !supply.isFull(placeOf(tile))
        ? { label: say("moveHere"), run }
        : undefined;
    }
    const run = (): void => {
      edit((now) => swapCards(now, place, replaces, from, index));
      leave();
    };
    const isSwap = replaced && isPlain(replaced) && mayGo(pad, replaced, place, from) && mayGo(pad, card, from, place);
    return isSwap ? { label: say("swap"), run } : undefined;
  }

  function press(tile: Tile, typed: boolean): void {
    const limit = limitOf(tile);
    const card = cardFor(tile.info, tile.zone);
    if (isSingle(tile.info) && heldAt(sheet, tile).length > 0) takeBack(tile, typed);
    else if (limit !== undefined) return tell(`${tile.title}: ${limit || say("full")}`, fetching(tile));
    else if (replaces !== undefined) {
      if (replaced?.id !== card.id) edit((now) => replaceCard(now, place, replaces, card));
      return leave();
    } else {
      edit((now) => addCard(now, placeOf(tile), card));
      const now = store.sheet as Sheet;
      const goesOn = slot && expectsMore(game, slot.slot, attachedTo(cardsAt(now, place), slot.host, slot.slot).length);
      const next = !goesOn && spot?.next?.(now);
      if (next) pad.open(next);
      else if (spot && !goesOn) return leave();
    }
    if (typed || spot || isSingle(tile.info)) finder.clear();
  }

  function attach(info: CardInfo, on: NonNullable<Card["on"]>): void {
    const holders = supply.holders(place, info);
    if (holders || supply.isFull(place))
      return tell(`${cardName(pad, info.id)}: ${holders ? whereabouts(pad, holders) : say("full")}`);
    edit((now) => addCard(now, place, { ...cardFor(info, HAND), on }));
    tell(say("added", cardName(pad, info.id)), { label: say("undo"), run: () => store.undo() });
    finder.clear();
  }

  // A tap changes one tile, and Preact passes over those that it is handed again.
  const drawn = useMemo(() => new Map<string, VNode>(), [tiles, say]);
  const latest = useRef({ press, takeBack });
  latest.current = { press, takeBack };
  const lowWins = orderIn(game, sheet, pad.round) === "lowest";
  function tileFor(tile: Tile, isBrief: boolean): VNode {
    const state: TileState = {
      held: heldAt(sheet, tile).length,
      limit: limitOf(tile),
      first: tile === finder.first,
      gain: gains.spans?.get(tile.info.id),
      lowWins,
      isBrief,
    };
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
  // A player looks for a name, and more names fit without their texts. Cards of other scoring zones may have none printed.
  const keypad = isKeypad(tiles);
  const isNamed = ({ zone }: Tile): boolean => !game.game.zones.some(({ name, scoring }) => scoring && name === zone);
  const named = keypad ? shown : texts || typed ? [] : shown.filter(isNamed);
  const list = (some: readonly Tile[], kind?: string): VNode | false =>
    some.length > 0 && (
      <ul class={classes("tiles", kind, some.length <= SHORT && "short")} style={{ "--letters": letters }}>
        {some.map((tile) => tileFor(tile, kind === "brief"))}
      </ul>
    );
  const toggles = [
    !keypad && tiles.some(isNamed) && <Toggle label={say("cardTexts")} sign="Aa" on={texts} onPress={toggleTexts} />,
    <Toggle label={say("gains")} sign="+?" on={gains.wanted} onPress={gains.toggle} />,
  ];
  const note = noted?.sheet === sheet && noted.request === request ? noted : undefined;
  const whose = place.owner === "shared" ? "" : `${seatName(pad, sheet, pad.seat)} · `;
  return (
    <>
      <div class="veil" onClick={() => pad.open(undefined)} />
      <Dialog
        title={
          replaced ? say("inPlaceOf", cardName(pad, replaced.id)) : (spot?.title ?? whose + zoneName(pad, place.zone))
        }
        kind="picker"
        show={cover}
        onClose={() => pad.open(undefined)}
        top={finder.draw(toggles, fields, (tile) => press(tile, true))}
        footer={<Footer request={request} note={note} onDone={slot ? leave : () => pad.open(undefined)} />}
      >
        {list(named, keypad ? "keypad" : "brief")}
        {list(shown.filter((tile) => !named.includes(tile)))}
        {found.length > MAX_TILES && <p class="hint">{say("narrow")}</p>}
        {typed.trim() && (
          <Elsewhere
            typed={typed}
            offered={tiles}
            isFound={found.length > 0}
            onAttach={place.zone === HAND && !spot && !replaced ? attach : undefined}
          />
        )}
      </Dialog>
    </>
  );
}
