// Fetches the words of the interface, in the halves that build/words.ts makes.
import { wordsPiece } from "../model/listing.js";
import { speaker, type Language, type Messages, type Say } from "../text/index.js";
import { withRest } from "./later.js";

const known: Partial<Record<Language, Partial<Messages>>> = {};

async function fetchHalf(language: Language, half: "first" | "rest"): Promise<void> {
  const url = new URL(document.documentElement.dataset["words"] + wordsPiece(language, half), location.href);
  const { default: words } = (await import(url.href)) as { default: Partial<Messages> };
  Object.assign((known[language] ??= {}), words);
}

/** A word that is said before it has come, as a notice's may be, is empty until `onLate` is called. */
export async function loadLanguage(language: Language, onLate: () => void): Promise<Say> {
  await Promise.all([fetchHalf(language, "first"), withRest(() => fetchHalf(language, "rest"))]);
  const words = known[language] as Messages;
  const say = speaker(words);
  return (key, ...values) => {
    if (key in words) return say(key, ...values);
    // The next part that fails to load tells the player.
    fetchHalf(language, "rest").then(
      () => key in words && onLate(),
      () => {},
    );
    return "";
  };
}
