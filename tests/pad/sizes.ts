// How much of a site a browser fetches, in gzipped bytes.
import { gzipSync } from "node:zlib";
import { host } from "./browser.js";

export const sizeOf = (files) => files.reduce((sum, { text }) => sum + gzipSync(text, { level: 9 }).length, 0);

/** Russian has the longest texts. */
export const LONGEST = { locale: "ru" };

/** All that a first visit fetches until it is idle, if nobody touches it. The service worker's own requests are left out. */
export async function firstLoad(site, device) {
  const hosted = await host(site);
  const page = await device.newPage();
  await page.goto(hosted.url);
  await page.locator("main > .dock, .games").waitFor();
  await page.waitForLoadState("networkidle");
  // A headless browser asks for no icon.
  const paths = new Set([...hosted.asked, ...site.files.flatMap(({ path }) => (path.endsWith(".svg") ? path : []))]);
  const files = [...paths].map(async (path) => site.files.find((file) => file.path === path) ?? site.make(path));
  return { hosted, page, size: sizeOf(await Promise.all(files)) };
}
