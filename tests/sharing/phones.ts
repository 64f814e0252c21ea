// What players do on their phones.
import jsQR from "jsqr";
import { expect } from "vitest";
import { expectAccessible, expectText, press, visit } from "../pad/browser.js";

export const market = {
  game: "Market",
  players: { min: 2, max: 4 },
  boxes: [
    { name: "base", cards: Object.entries({ fig: 1, kiwi: 10, plum: 100 }).map(([id, points]) => ({ id, points })) },
  ],
};

export const dialog = (page) => page.locator("dialog[open]");

export const selectSeat = (page, seat) => page.locator(".seats button").nth(seat).click();

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
}

export async function startTable(device, url, names) {
  const page = await visit(device, url);
  for (const [seat, name] of names.entries()) {
    if (seat > 0) await press(page, "Add player");
    await page.getByRole("textbox", { name: "Name", exact: true }).fill(name);
  }
  await selectSeat(page, 0);
  return page;
}

/** Reads a QR code as a camera would. `isDark` takes a square's column and row. */
export function scan(size, isDark) {
  const side = size * 3;
  const shade = (pixel) => (isDark(Math.floor((pixel % side) / 3), Math.floor(pixel / side / 3)) ? 0 : 255);
  const pixels = Uint8ClampedArray.from({ length: side * side * 4 }, (_, i) => shade(i >> 2));
  return jsQR(pixels, side, side, { inversionAttempts: "dontInvert" })?.data;
}

/** The link in the open dialog, taken from its QR code. */
export async function scanned(page, pattern = /#t2\./) {
  const read = () =>
    dialog(page).evaluate((element) => ({
      link: element.querySelector("input[readonly]")?.value,
      size: element.querySelector("svg.qr")?.viewBox.baseVal.width,
      path: element.querySelector("svg.qr path")?.getAttribute("d"),
    }));
  await expect.poll(async () => (await read()).link ?? "", { timeout: 20_000 }).toMatch(pattern);
  const { link, size, path } = await read();
  const dark = new Set(path.match(/\d+ \d+/g));
  expect(scan(size, (x, y) => dark.has(`${x} ${y}`))).toBe(link);
  return link;
}

/** Presses the buttons, and scans what comes up. */
export async function linkFrom(page, ...buttons) {
  for (const button of buttons) await press(page, button);
  const link = await scanned(page);
  await closeDialog(page);
  return link;
}

export async function expectTotals(pages, ...totals) {
  for (const page of pages) await expectText(page.locator(".seats button b"), new RegExp(`^${totals.join("\n")}$`));
}

export async function recordsOf(page) {
  await press(page, "Saved games");
  await dialog(page).locator(".balance").first().waitFor();
  const records = (await dialog(page).locator("tbody").innerText()).replace(/\nBalance/g, "");
  return records.trim().replaceAll("\t", " ").split("\n");
}

export async function setStake(page, amount, unit) {
  await press(page, "Play for a stake");
  await page.getByLabel("Each player puts in").fill(amount);
  await page.getByLabel("Unit").fill(unit);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
}
