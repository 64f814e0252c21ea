// What every part of the page needs to know.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CardInfo, Theme } from "../../runtime/display.js";
import type { Deal } from "../model/hand.js";
import type { RoundScores, Scores, SeatScore } from "../model/scores.js";
import {
  HAND,
  MAX_ROUNDS,
  type Card,
  type Named,
  type Owner,
  type Place,
  type Result,
  type Sheet,
  type Value,
} from "../model/sheet.js";
import type { Session } from "../storage/session.js";
import type { Settings } from "../storage/settings.js";
import type { Say } from "../text/index.js";
import type { LoadedGame } from "./load.js";
import type { Playing } from "./parts.js";

/** How the page speaks and looks, whatever the game. */
export interface Look {
  readonly say: Say;
  /** The interface's language. */
  readonly locale: string;
  /** The languages that the player reads, the preferred one first. */
  readonly wanted: readonly string[];
  readonly theme: Theme;
}

export interface SetupProps {
  readonly settings: Settings;
  readonly onSettings: (settings: Settings) => void;
  readonly onChoose: (name: string) => void;
}

/** What the dialog for picking cards is opened for. */
export interface Picking {
  readonly place: Place;
  /** The common inputs to begin with. */
  readonly inputs?: Named<Value>;
  /** The index of the card in `place` that the picked one replaces. */
  readonly replaces?: number;
  /** One cell or slot. */
  readonly spot?: {
    readonly title: string;
    readonly where: Pick<Card, "at" | "on">;
    accepts(card: CardInfo): boolean;
    /** The one to fill after it. */
    next?(sheet: Sheet): Picking | undefined;
  };
}

/** `asking` lists what the cards need for a total, and `reviewing` all that they leave open. */
export type Opened = "setup" | "share" | "history" | "finish" | "next" | "asking" | "reviewing" | Picking | undefined;

/** The open sheet, with the seat and the round that are in view. */
export interface Pad extends Look, LoadedGame, Deal {
  readonly session: Session;
  readonly scores: Scores;
  readonly seat: number;
  readonly view: RoundScores;
  readonly score: SeatScore;
  /** A finished game's result, if the present rules give another. Only these totals are then shown. */
  readonly saved: Result | undefined;
  /** A finished game is only shown. */
  readonly locked: boolean;
  /** The game is one table to write on. See model/paper.ts. */
  readonly onPaper: boolean;
  /** Absent on a first visit, until the sheet is used and this has come. So may the scorer be. */
  readonly playing: Playing | undefined;
  /** For a control that needs `playing`, but neither changes the sheet nor opens a dialog. */
  readonly wantPlaying: () => void;
  readonly may: (owner: Owner) => boolean;
  readonly go: (seat: number, round?: number) => void;
  readonly open: (dialog: Opened) => void;
  /** Changes the sheet as it now stands. See `Store.edit` for `run`. */
  readonly edit: (change: (sheet: Sheet) => Sheet, run?: string) => void;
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

export function handPlace({ seat, round }: Pad): Place {
  return { owner: seat, round, zone: HAND };
}

/** The round that the table has reached, even while an earlier one is being corrected. */
export function roundInPlay({ game, round, scores }: Pad): number {
  return game.game.rounds ? Math.max(round, scores.played - 1) : 0;
}

export function hasNextRound({ sheet, scores, game, round, may }: Pad): boolean {
  const last = scores.over ? scores.played : Math.min(MAX_ROUNDS, game.game.rounds?.max ?? 0);
  return [...sheet.seats.keys()].some(may) && round + 1 < last;
}

/** Goes on to the next round, or finishes, if there is nothing to ask first. */
export function tryStep(pad: Pad, step: "next" | "finish"): void {
  if (pad.playing) pad.playing.tryTo(pad, step);
  else pad.open(step);
}

/** What has no text of its own is shown by its id, with spaces between the words. */
export const spaced = (text: string): string =>
  /^[\p{L}\d]+(_[\p{L}\d]+)+$/u.test(text) ? text.replaceAll("_", " ") : text;

export function cardName({ game, language }: Pad, id: string): string {
  return spaced(game.cardName(id, language));
}

export function gameText({ game, language }: Pad, key: string | number): string {
  return spaced(game.translate(String(key), language));
}

export function valueText(pad: Pad, value: Value): string {
  if (typeof value === "boolean") return pad.say(value ? "yes" : "no");
  return typeof value === "number" ? points(value) : gameText(pad, value);
}

export function zoneName(pad: Pad, zone: string): string {
  return zone === HAND ? pad.say("cards") : gameText(pad, zone);
}

export function seatName({ say }: Look, { seats }: Sheet | Pick<Result, "seats">, seat: number): string {
  return seats[seat]?.name.trim() || say("player", seat + 1);
}

/** With a true minus sign, which is as wide as a plus. A dash stands for no total. */
export function points(value: number | undefined): string {
  return value === undefined ? "–" : String(value).replace("-", "−");
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : points(value);
}

export function dateOf({ locale }: Look, time: number): string {
  return new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** A page in a sandbox has no origin. No link leads to it, and it can open none. */
export const canLink = (): boolean => origin !== "null";

/** For a `class` attribute. */
export function classes(...names: readonly unknown[]): string {
  return names.filter((name) => typeof name === "string" && name).join(" ");
}
