// Writing on the sheet by touch.

/** The box of one input for the player of this name. */
export const entry = (page, player, label) =>
  page.locator(`.entry[aria-label="${player}, ${label}"], .entry[aria-label^="${player}, ${label}: "]`).last();

const key = (page, text) => page.locator(`.keys button:text-is("${text}")`);
export const nextKey = (page) => page.locator(".keyboard .primary");

/** Fills in the box that the keypad is on, and goes to the next. `tap` makes each touch. */
export async function keyIn(page, value, tap = (locator) => locator.tap({ force: true })) {
  await page.locator(".keys").waitFor();
  const text = String(value).replace("-", "−");
  if ((await page.locator(".keys .zero").count()) === 0) return tap(key(page, text));
  for (const symbol of text) await tap(key(page, symbol));
  await tap(nextKey(page));
}

/** Gives an input of the seat in view, and puts the keypad away. */
export async function writeIn(page, name, value) {
  const box = page.locator(`[data-field="${name}"] > .entry`);
  await box.click();
  if (value === false) await box.click();
  if (typeof value === "boolean") return;
  await page.locator(".keys").waitFor();
  if (typeof value === "number") await page.keyboard.type(String(value));
  else await key(page, value).click();
  await page.keyboard.press("Escape");
}
