// What the screens of sharing have in common.
import { useContext } from "preact/hooks";
import type { Sheet } from "../../model/sheet.js";
import { speaker, type Language, type Say } from "../../text/index.js";
import { LookContext, type Look, type Pad } from "../../ui/context.js";
import { sharingOf } from "../merge/copy.js";
import { WORDS, type Words } from "../text/index.js";

export type Word = Say<keyof Words>;

export const wordsOf = ({ locale }: Look): Word => speaker(WORDS[locale as Language]);

export const useWords = (): Word => wordsOf(useContext(LookContext) as Look);

export const nameOf = ({ say }: Look, name: string, index: number): string => name.trim() || say("player", index + 1);

/** Changes the open sheet's sharing. Other devices may act on it at once, so it is no step to undo. */
export function changeSharing({ session: { store } }: Pad, change: (sheet: Sheet) => Sheet): void {
  if (store.open !== undefined && store.sheet && sharingOf(store.sheet)) store.replace(store.open, change(store.sheet));
}
