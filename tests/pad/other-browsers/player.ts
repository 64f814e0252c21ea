// What a player does and sees, in WebDriver's terms.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { By, Key } from "selenium-webdriver";

const PATIENCE_MS = 15_000;

/** The page may be between two states, so a step is tried until it works. */
async function retry(step) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(30)) {
    try {
      return await step();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Runs in the page. Gives the element that a player would take for this name, in view. */
const NAMED = `
  const [selector, name] = arguments;
  const scope = document.querySelector("dialog[open]") ?? document;
  const found = [...scope.querySelectorAll(selector)].findLast(
    (element) => name === null || (element.ariaLabel ?? element.textContent).trim() === name,
  );
  found?.scrollIntoView({ block: "nearest" });
  return found;`;

export function playerOf(driver) {
  async function find(selector, name = null) {
    const element = await driver.executeScript(NAMED, selector, name);
    assert.ok(element, `There is no ${selector} ${name ?? ""}`);
    return element;
  }
  const click = (selector, name) => retry(async () => (await find(selector, name)).click());
  const textOf = (selector) =>
    driver.executeScript(
      "return [...document.querySelectorAll(arguments[0])].map((element) => element.textContent).join('\\n')",
      selector,
    );
  return {
    driver,
    click,
    press: (name) => click("button", name),
    /** Firefox types a whole text before the page can answer, so Enter goes apart. */
    async enter(selector, text) {
      const field = await retry(() => find(selector));
      for (const keys of [text, Key.ENTER]) await field.sendKeys(keys);
    },
    sees: (selector, pattern) => retry(async () => assert.match(await textOf(selector), pattern)),
    /** From the middle of the first element, through the others. */
    async drag(selectors) {
      await retry(() => find(selectors[0]));
      const [first, ...rest] = await Promise.all(selectors.map((selector) => driver.findElement(By.css(selector))));
      const actions = driver.actions({ async: true }).move({ origin: first, duration: 0 }).press();
      for (const origin of rest) actions.move({ origin, duration: 30 });
      await actions.release().perform();
    },
  };
}
