import { writeBackup } from "../storage/backup.js";
import type { Store } from "../storage/store.js";

export function exportGames(store: Store): void {
  const now = new Date();
  const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0"));
  const file = new Blob([writeBackup(store.all.map(({ text }) => text))], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `tanteo-${today.join("-")}.json`;
  link.click();
}
