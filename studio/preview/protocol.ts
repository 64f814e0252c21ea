// What passes between the studio and the frame that holds the pad.
import type { Listing, Texts } from "../../pad/model/listing.js";
import type { AnyHand, AnyRounds, AnyTable } from "../../runtime/api.js";

/** One version of a game, compiled for the pad. */
export interface Edition {
  readonly listing: Listing;
  readonly scorer: string;
  readonly display: string;
  /** For each of the listing's languages. */
  readonly texts: readonly Texts[];
}

export type Stored = Readonly<Record<string, string>>;

/** As a worked example has it. */
export type Played = { readonly hand: AnyHand } | { readonly table: AnyTable | AnyRounds };

export interface PadTable {
  readonly played: Played;
  readonly isBlank: boolean;
  /** In the order of `played`. `cards` are the ids in its hand, in the last round. */
  readonly seats: readonly { readonly name: string; readonly cards: readonly string[] }[];
  /** The name of each card, by its id. */
  readonly names: ReadonlyMap<string, string>;
}

/** A frame takes `stored` only from the first that it gets. */
export interface ToFrame {
  readonly edition: Edition;
  readonly stored: Stored;
}

export type FromFrame =
  | { readonly kind: "ready" }
  | { readonly kind: "table"; readonly table: PadTable; readonly stored: Stored }
  | { readonly kind: "failed"; readonly message: string };
