// Tells a hand that is written out in the source from one that the program works out. The first is checked card by
// card. The second holds ids such as `CardId`, which may or may not fit their place, and is checked as it is scored.

type IsUnion<Text, All = Text> = Text extends unknown ? ([All] extends [Text] ? false : true) : never;

/** Includes `true` if some part that is not `Exact` is one of several texts, or a list of unknown length. */
type Varies<Given, Exact> = [Given] extends [string | number | boolean | null | undefined]
  ? IsUnion<Extract<Given, string>>
  : [Given] extends [Exact]
    ? false
    : IsUnion<Extract<Given, string>> | VariesInside<Given, Exact>;

type VariesInside<Given, Exact> = Given extends readonly unknown[]
  ? readonly Given[number][] extends Readonly<Given>
    ? true
    : { [Index in keyof Given]: Varies<Given[Index], Exact> }[number]
  : Given extends object
    ? { [Key in keyof Given]-?: Key extends "boxes" | "name" | "team" ? false : Varies<Given[Key], Exact> }[keyof Given]
    : false;

/**
 * `Loose` for an argument that is worked out, and else `Exact`, whose `Parts` are known to be right.
 * The first branch only lets `Given` be inferred.
 */
export type ExactOrLoose<Given, Exact, Loose, Parts> = [Given] extends [never]
  ? Given
  : true extends Varies<Given, Exact | Parts>
    ? Loose
    : Exact;

/** A hand comes back as a list if it was given as one. */
export type InFormOf<Given, List, Full> = Given extends readonly unknown[]
  ? List
  : Given extends object
    ? Full
    : Given extends null
      ? null
      : List | Full;

export type SeatsIn<Given> = Given extends { readonly rounds: readonly (infer Round)[] }
  ? SeatsIn<Round>
  : Given extends { readonly seats: readonly (infer Each)[] }
    ? Each
    : unknown;
