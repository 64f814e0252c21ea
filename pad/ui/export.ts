import { writeBackup } from "../storage/backup.js";
import type { Store } from "../storage/store.js";

export function exportGames(store: Store): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([writeBackup(store.all.map(({ text }) => text))], { type: "application/json" }),
  );
  link.download = `tanteo-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
}
