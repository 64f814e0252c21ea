import { writeBackup } from "../storage/backup.js";
import type { Store } from "../storage/store.js";
import { download } from "./download.js";

/** The moment at which UTC shows what this device's clock showed at that time. */
export const localTime = (time: number): number => time - new Date(time).getTimezoneOffset() * 60_000;

/** The name of a file that is exported today. */
export const exportName = (extension: string): string =>
  `tanteo-${new Date(localTime(Date.now())).toISOString().slice(0, 10)}.${extension}`;

export function exportGames(store: Store): void {
  download(exportName("json"), writeBackup(store.all.map(({ text }) => text)), "application/json");
}
