// From a key in the studio's editor to the new version on its score pad, in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromiumPath, launch } from "../scripts/chromium.js";
import { median, quantile, TANTEO, type Figure, type Row } from "./measure.js";

const EDITS = 5;

/** Long enough for the examples to be run between two edits, as they are when an author stops to look. */
const PAUSE_MS = 2500;

/** Runs in the pad's frame, and gives the time at which the title is drawn anew. */
const NEXT_TITLE = `new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("The edit did not reach the pad.")), 20000);
  const before = document.querySelector("h1").textContent;
  const look = () => document.querySelector("h1").textContent === before ? requestAnimationFrame(look) : resolve(Date.now());
  look();
})`;

/** Each edit is to the title, which is compiled as any other is, and always shows. `title` is the text to type after. */
async function timeEdits(game: readonly string[], title: string): Promise<Figure | undefined> {
  if (!chromiumPath) return undefined;
  const server = spawn(process.execPath, [TANTEO, "studio", ...game, "--port", "0"]);
  const [[url], browser] = await Promise.all([once(server.stdout, "data") as Promise<[Buffer]>, launch()]);
  try {
    const page = await browser.newPage();
    await page.goto(url.toString().trim());
    await page.frameLocator("iframe").locator("h1").waitFor();
    await page.locator(".tools button", { hasText: "Find" }).click();
    await page.keyboard.type(title);
    for (const key of ["Enter", "Escape", "ArrowRight"]) await page.keyboard.press(key);
    const times: number[] = [];
    for (let edit = 0; edit < EDITS; edit++) {
      const drawn = page.frames()[1]!.evaluate<number>(NEXT_TITLE);
      await page.waitForTimeout(PAUSE_MS);
      const typed = Date.now();
      await page.keyboard.press("x");
      times.push((await drawn) - typed);
    }
    return { value: median(times), note: `${quantile(times, 1)} ms at most` };
  } finally {
    server.kill();
    await browser.close();
  }
}

export const studioRows: Row[] = [
  { name: "studio/starter", unit: "ms", atMost: 500, measure: () => timeEdits([], '"game": "My') },
  { name: "studio/forest-shuffle", unit: "ms", measure: () => timeEdits(["forest-shuffle"], '"en": "Forest Shuffle') },
];
