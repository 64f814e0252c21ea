// Words and numbers, and users' text, on their way to a message or a terminal.

/** Characters that end a line, steer a terminal or reorder text. Joiners stay: emoji and some scripts need them. */
const UNSAFE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const LONGEST_QUOTE = 80;

/** A character as its escapes, as in `\u001b`. */
export const spelledOut = (character: string): string =>
  character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** One line of text in which every character that could steer a terminal is spelt out. */
export const harmless = (text: string): string => text.replace(UNSAFE, spelledOut);

/** Text in quotes for a message, cut short if it is long. */
export function quote(text: string): string {
  return harmless(JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text));
}

/** `a, b or c`. */
export function alternatives(words: readonly string[]): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}

/** Digits are grouped by hand because `Intl` takes long to start. */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** `1 card`, `2,000 cards`. */
export const plural = (count: number, noun: string): string => `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
