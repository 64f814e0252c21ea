// The interface's languages. A page loads only the one that it shows.
import type english from "./en.js";

export type Messages = typeof english;
export type Say<Key = keyof Messages> = (key: Key, ...values: readonly (string | number)[]) => string;

export const LANGUAGES = {
  en: { name: "English", load: () => import("./en.js") },
  es: { name: "Español", load: () => import("./es.js") },
  de: { name: "Deutsch", load: () => import("./de.js") },
  pt: { name: "Português", load: () => import("./pt.js") },
  it: { name: "Italiano", load: () => import("./it.js") },
  pl: { name: "Polski", load: () => import("./pl.js") },
  ru: { name: "Русский", load: () => import("./ru.js") },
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
