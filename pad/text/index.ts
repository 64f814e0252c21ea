// The interface's languages. A page loads only the one that it shows.
import type english from "./en.js";

export type Messages = typeof english;
export type Say<Key = keyof Messages> = (key: Key, ...values: readonly (string | number)[]) => string;

export const LANGUAGES = {
  en: "English",
  es: "Español",
  de: "Deutsch",
  pt: "Português",
  it: "Italiano",
  pl: "Polski",
  ru: "Русский",
};

export type Language = keyof typeof LANGUAGES;

function baseOf(tag: string): string {
  return tag.toLowerCase().replace(/[-_].*/, "");
}

/** `wanted` are language tags, the preferred one first. */
export function interfaceLanguage(wanted: readonly string[]): Language {
  return wanted.map(baseOf).find((base): base is Language => Object.hasOwn(LANGUAGES, base)) ?? "en";
}

/** Which of the game's languages to show. It may be one that the interface lacks. */
export function gameLanguage(wanted: readonly string[], present: readonly string[]): string {
  const plain = (tag: string): string => tag.toLowerCase().replaceAll("_", "-");
  const nearest = wanted.flatMap((tag) => [
    ...present.filter((other) => plain(other) === plain(tag)),
    ...present.filter((other) => plain(other) === baseOf(tag)),
    ...present.filter((other) => baseOf(other) === baseOf(tag)),
  ]);
  return nearest[0] ?? "en";
}

export function speaker<Key extends string>(messages: Readonly<Record<Key, string>>): Say<Key> {
  return (key, ...values) => messages[key].replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}
