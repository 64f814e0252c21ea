// The language and theme, where a player prefers others than the browser's.
import { isObject, parseJson } from "./shapes.js";
import type { Disk } from "./store.js";

const KEY = "tanteo.settings";

/** An empty text follows the browser. */
export interface Settings {
  readonly language: string;
  readonly theme: string;
}

/** A browser that blocks storage throws at the mere mention of it. */
export function browserDisk(): Disk | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function readSettings(disk: Disk | undefined): Settings {
  const saved = parseJson(disk?.getItem(KEY) ?? "");
  const textAt = (key: string): string => (isObject(saved) && typeof saved[key] === "string" ? saved[key] : "");
  return { language: textAt("language"), theme: textAt("theme") };
}

export function writeSettings(disk: Disk | undefined, settings: Settings): void {
  try {
    disk?.setItem(KEY, JSON.stringify(settings));
  } catch {
    // They still hold for this visit, and the page already says that storage is full.
  }
}
