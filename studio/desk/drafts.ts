// The drafts in this browser. They are in a database of their own, and take none of the room that a pad on the same
// origin has for its saved games.
import { createStore, del, update, values } from "idb-keyval";
import { newId } from "../../pad/model/sheet.js";
import type { Draft } from "../model/draft.js";

export interface Kept {
  readonly draft: Draft;
  /** Differs whenever the files do. A change to the pad's table alone sets no tab against another. */
  readonly revision: string;
}

const store = createStore("tanteo.studio", "drafts");

/** What this tab's version of each draft is built on. */
const known = new Map<string, Kept>();

/** The last changed first. A browser that blocks storage has none. */
export async function readDrafts(): Promise<Kept[]> {
  try {
    return (await values<Kept>(store)).sort((a, b) => b.draft.changed - a.draft.changed);
  } catch {
    return [];
  }
}

export function take(kept: Kept): Draft {
  known.set(kept.draft.id, kept);
  return kept.draft;
}

const textsOf = ({ files }: Draft): string => JSON.stringify(files.map(({ path, text }) => [path, text]));

/** False if another tab has changed the draft's files too. Its version then stays. */
export async function writeDraft(draft: Draft): Promise<boolean> {
  const base = known.get(draft.id);
  const kept = { draft, revision: base?.draft.files === draft.files ? base.revision : newId() };
  let isOvertaken = false;
  const replace = (old = kept): Kept => {
    isOvertaken = old.revision !== base?.revision && textsOf(old.draft) !== textsOf(draft);
    return isOvertaken ? old : kept;
  };
  await update(draft.id, replace, store);
  if (!isOvertaken) known.set(draft.id, kept);
  return !isOvertaken || kept.revision === base?.revision;
}

export const deleteDraft = (id: string): Promise<void> => del(id, store);
