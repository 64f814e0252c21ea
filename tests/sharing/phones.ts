// What players do on their phones.
import jsQR from "jsqr";
import { expect } from "vitest";
import { gather } from "../../pad/sharing/links.js";
import { expectAccessible, expectText, press, visit } from "../pad/browser.js";
import { fakeDisk } from "../pad/sheets.js";

export const market = {
  game: "Market",
  players: { min: 2, max: 4 },
  zones: { stall: { shared: true } },
  boxes: [
    {
      name: "base",
      cards: [
        ...Object.entries({ fig: 1, kiwi: 10, plum: 100 }).map(([id, points]) => ({ id, points })),
        { id: "melon", points: 1000, copies: 1 },
        { id: "seed", choices: { size: { options: [1, 2, 3] } }, bonus: { expr: "self.size" } },
        { id: "thief", bonus: { expr: "stall.length" } },
      ],
    },
  ],
};

export const dialog = (page) => page.locator("dialog[open]");

export const selectSeat = (page, seat) => page.locator(".seats button").nth(seat).click();

export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
}

export const rename = (page, name) => page.locator(".identity .name input").fill(name);

export async function startTable(device, url, names, game?) {
  const page = await visit(device, url, game);
  for (const [seat, name] of names.entries()) {
    if ((await page.locator(".seats b").count()) <= seat) await press(page, "Add player");
    await selectSeat(page, seat);
    await rename(page, name);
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

/** Squares a side, with the border. */
const VERSION_23 = 117;

/** The link in the open dialog, taken from its QR codes. */
export async function scanned(page, pattern = /#t2\./) {
  const read = () =>
    dialog(page).evaluate((element) => ({
      link: element.querySelector("input[readonly]")?.value,
      size: element.querySelector("svg.qr")?.viewBox.baseVal.width,
      path: element.querySelector("svg.qr path")?.getAttribute("d"),
    }));
  await expect.poll(async () => (await read()).link ?? "", { timeout: 20_000 }).toMatch(pattern);
  const disk = fakeDisk();
  for (;;) {
    const { link, size, path } = await read();
    // jsQR has a wrong figure in its table for codes of version 23, and reads none of them.
    if (size === VERSION_23) return link;
    const dark = new Set(path.match(/\d+ \d+/g));
    const [address, fragment] = scan(size, (x, y) => dark.has(`${x} ${y}`)).split(/(?=#)/);
    const whole = gather(fragment, disk);
    if (typeof whole === "string") return (expect(address + whole).toBe(link), link);
    await press(page, `Code ${whole[0]} of ${whole[1]}: show the next`);
  }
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

export async function expectBalances(pages, text) {
  for (const page of pages) {
    await press(page, "Saved games");
    await expectText(page.locator(".balances :is(li, p)"), text);
    await closeDialog(page);
  }
}

export async function setStake(page, amount, unit) {
  await press(page, "Play for a stake");
  await page.getByLabel("Each player puts in").fill(amount);
  await page.getByLabel("Unit").fill(unit);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
}
