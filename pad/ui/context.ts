// What every part of the page needs to know.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Theme } from "../../runtime/display.js";
import type { Deck } from "../model/game.js";
import type { Scores } from "../model/scores.js";
import { HAND, type Result, type Sheet } from "../model/sheet.js";
import type { Session } from "../storage/session.js";
import type { Say } from "../text/index.js";
import type { LoadedGame } from "./load.js";

/** How the page speaks and looks, whatever the game. */
export interface Look {
  readonly say: Say;
  /** The interface's language. */
  readonly locale: string;
  /** The languages that the player reads, the preferred one first. */
  readonly wanted: readonly string[];
  readonly theme: Theme;
}

export interface Pad extends Look, LoadedGame {
  readonly session: Session;
  readonly deck: Deck;
  readonly sheet: Sheet;
  readonly scores: Scores;
  /** A finished game is only shown. */
  readonly locked: boolean;
  /** Changes the sheet as it now stands. See `Store.edit` for `field`. */
  readonly edit: (change: (sheet: Sheet) => Sheet, field?: string) => void;
  /** Shows a passing message, with a button to undo if asked. */
  readonly tell: (message: string, undoable?: boolean) => void;
}

export const PadContext = createContext<Pad | undefined>(undefined);

export const LookContext = createContext<Look | undefined>(undefined);

/** Unlike `usePad`, it also serves before a game is chosen. */
export function useSay(): Say {
  return (useContext(LookContext) as Look).say;
}

export function usePad(): Pad {
  return useContext(PadContext) as Pad;
}

export function cardName({ game, language }: Pad, id: string): string {
  return game.cardName(id, language);
}

export function gameText({ game, language }: Pad, key: string | number): string {
  return game.translate(String(key), language);
}

export function zoneName(pad: Pad, zone: string): string {
  return zone === HAND ? pad.say("cards") : gameText(pad, zone);
}

export function seatName({ say }: Look, sheet: Sheet | Result, seat: number): string {
  return sheet.seats[seat]?.name.trim() || say("player", seat + 1);
}

/** With a true minus sign, which is as wide as a plus. */
export function points(value: number): string {
  return String(value).replace("-", "−");
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : points(value);
}

export function dateOf({ locale }: Look, time: number): string {
  return new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });
}
