// Stands for pad/site/words.ts. The frame can fetch nothing, so it holds every language.
import type * as fetched from "../../pad/site/words.js";
import { MESSAGES } from "../../pad/text/all.js";
import { speaker } from "../../pad/text/index.js";

export const { loadLanguage }: typeof fetched = {
  loadLanguage: (language) => Promise.resolve(speaker(MESSAGES[language])),
};
