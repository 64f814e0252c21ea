// Keys that say one thing in different ways. Where an object has several of a group, all of them apply.
import type { Shape } from "./validator.js";

const GROUPS: readonly (readonly string[])[] = [
  ["expr", "countCards", "inCollection", "fromOptions", "sumPointsOtherCards", "countOtherItems", "function"],
  ["countCardsOptions", "inCollectionOptions"],
  ["conditions", "where"],
  ["blanks", "blankFunction"],
];

/** What a change may say, as `others`, of the kinds that it does not name. */
export const OTHERS = ["keep", "replace"] as const;

/** The kinds among which an object of this shape chooses, if it does. */
export function kindsOf({ properties = {} }: Shape = {}): readonly string[] {
  return GROUPS.find((group) => group.filter((key) => Object.hasOwn(properties, key)).length > 1) ?? [];
}
