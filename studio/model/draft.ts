// A game as the author has it in the studio, saved or not.
import { examplesNameOf } from "../../compiler/check/file-names.js";
import { parseJson } from "../../compiler/parse/json.js";
import { childOf } from "../../compiler/parse/value.js";
import { newId } from "../../pad/model/sheet.js";
import { blankExamples, isChanged, unpack, type DraftFile } from "./files.js";
import { STARTS, type PackedGame } from "./packed.js";

export interface Draft {
  readonly id: string;
  /** Of its folder or file. */
  readonly name: string;
  readonly title: string;
  /** The path of the game file. */
  readonly game: string;
  /** The game file, its spreadsheets, and last its examples. */
  readonly files: readonly DraftFile[];
  /** What the pad beside it has stored. */
  readonly pad: Readonly<Record<string, string>>;
  /** The `url` of its start, or the `folder` that it is saved in. */
  readonly source: string | undefined;
  /** Whether it holds anything of the author's. The others are not kept for long. */
  readonly isWorkedOn: boolean;
  readonly changed: number;
}

export const fileAt = ({ files }: Pick<Draft, "files">, path: string): DraftFile | undefined =>
  files.find((file) => file.path === path);

export const hasFolder = ({ source }: Draft): boolean => source !== undefined && !source.startsWith(STARTS);

export const isUnsaved = ({ files }: Draft): boolean => files.some(isChanged);

/** A text at the top of a game file, if that can be read. */
export function keyOf(file: DraftFile | undefined, key: "id" | "game"): string | undefined {
  const value = childOf(parseJson({ path: "", text: file?.text ?? "" }, []), key);
  return typeof value === "string" && value.trim() !== "" ? value : undefined;
}

export function inOrder(game: string, files: readonly DraftFile[]): DraftFile[] {
  const examples = examplesNameOf(game);
  const rank = ({ path }: DraftFile): number => (path === game ? 0 : path === examples ? 2 : 1);
  const all = fileAt({ files }, examples) ? files : [...files, blankExamples(examples)];
  return all.toSorted((a, b) => rank(a) - rank(b));
}

export function newDraft(name: string, game: string, files: readonly DraftFile[], source?: string): Draft {
  const title = keyOf(fileAt({ files }, game), "game") ?? name;
  const blank = { pad: {}, isWorkedOn: false, changed: Date.now() };
  return { ...blank, id: newId(), name, title, game, files: inOrder(game, files), source };
}

export const draftOf = ({ name, game, files }: PackedGame, source: string): Draft =>
  newDraft(name, game, files.map(unpack), source);

/** It belongs to no folder. */
export const copyOf = (draft: Draft): Draft => ({ ...draft, id: newId(), source: undefined, isWorkedOn: true });

/** With another version of a file, or without it. */
export function withVersion(draft: Draft, path: string, version: DraftFile | undefined): Draft {
  const files = draft.files.flatMap((file) => (file.path === path ? (version ?? []) : file));
  return { ...draft, files: inOrder(draft.game, files) };
}

export function withFile(draft: Draft, path: string, change: Partial<DraftFile>): Draft {
  return { ...draft, files: draft.files.map((file) => (file.path === path ? { ...file, ...change } : file)) };
}
