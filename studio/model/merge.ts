// Brings what has changed on the disk into a draft. Where both sides changed a file, the author decides.
import { fileAt, inOrder, type Draft } from "./draft.js";
import { areSame, isChanged, type DraftFile } from "./files.js";

export interface Conflict {
  readonly path: string;
  /** Undefined if the file has been removed. */
  readonly theirs: DraftFile | undefined;
}

/** The draft is the same object if nothing in it changes. */
export function merge(draft: Draft, disk: readonly DraftFile[]): { draft: Draft; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];
  const kept = draft.files.flatMap((mine) => {
    const { path } = mine;
    const theirs = fileAt({ files: disk }, path);
    if (areSame(mine.saved, theirs?.saved)) return mine;
    const isAtStake = theirs ? isChanged(mine) && mine.text !== theirs.text : isChanged(mine) || path === draft.game;
    if (!isAtStake) return theirs ?? [];
    conflicts.push({ path, theirs });
    return mine;
  });
  const files = inOrder(draft.game, [...kept, ...disk.filter(({ path }) => !fileAt(draft, path))]);
  const isSame = files.length === draft.files.length && files.every((file, i) => file === draft.files[i]);
  // The draft may now hold the only copy of a file.
  const isWorkedOn = draft.isWorkedOn || conflicts.length > 0;
  return { draft: isSame && isWorkedOn === draft.isWorkedOn ? draft : { ...draft, files, isWorkedOn }, conflicts };
}
