import { writeBackup } from "../storage/backup.js";
import type { Store } from "../storage/store.js";

/** The moment at which UTC shows what this device's clock showed at that time. */
export const localTime = (time: number): number => time - new Date(time).getTimezoneOffset() * 60_000;

export function download(text: string, extension: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = `tanteo-${new Date(localTime(Date.now())).toISOString().slice(0, 10)}.${extension}`;
  link.click();
}

export function exportGames(store: Store): void {
  download(writeBackup(store.all.map(({ text }) => text)), "json", "application/json");
}
