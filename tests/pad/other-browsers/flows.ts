// The pad's main flows, each played in a page that opens on the first screen with nothing saved.
import { Key } from "selenium-webdriver";
import { writeLink } from "../../../pad/storage/link.js";
import { bundledGame } from "../../support/paths.js";
import { orchard } from "../orchard.js";
import { sheetOf } from "../sheets.js";

export const GAMES = { orchard, kingdomino: bundledGame("kingdomino"), skyjo: bundledGame("skyjo") };

const TOTAL = "main .total b";
const FOREST = GAMES.kingdomino.translations.cards.forest_1.en;

export const FLOWS = {
  async "chooses a game, enters cards, finds the best choices, finishes and reloads"({ driver, ...me }) {
    await me.enter("[type=search]", "orch");
    await me.click("#add");
    for (const card of ["apple", "seed"]) await me.enter("[type=search]", card);
    await driver.actions().sendKeys(Key.ESCAPE).perform();
    await me.sees("dialog", /^$/);
    await me.press("Best choices");
    await me.sees(TOTAL, /^6$/);
    await me.press("Finish game");
    await me.press("Confirm the rest as 0");
    await me.sees(".finished", /Winner: Player 1.*Send to BG Stats.*may clear saved games/);
    await driver.navigate().refresh();
    await me.sees(".finished", /Player 1: 6/);
    await me.press("Saved games");
    await me.sees("dialog .ranking .points", /^6\n0$/);
  },

  async "writes on a sheet by keypad and by keyboard, and plays the next round"({ driver, ...me }) {
    const box = (player, label) => `.entry[aria-label^="Player ${player}, ${label}"]`;
    await me.press("Skyjo");
    await me.click(box(1, "Sum of the cards"));
    for (const key of ["1", "2"]) await me.click(".keys button", key);
    await me.click(".keyboard .primary");
    for (const key of ["−", "3"]) await me.click(".keys button", key);
    await me.click(box(1, "Ended the round"));
    await me.press("Next round");
    await me.sees(".this-round", /Round 2/);
    await me.sees(".seats b", /^24\n−3$/);
    await me.click(box(2, "Sum of the cards"));
    await me.enter(".entry:focus", "8");
    await driver.navigate().refresh();
    await me.sees(".seats b", /^24\n5$/);
  },

  async "paints a board by dragging, and takes the stroke back"(me) {
    const cells = (...xs) => xs.map((x) => `[data-at="${x},0"]`);
    await me.press("Kingdomino");
    await me.click(".palette input", "Castle");
    await me.click(...cells(0));
    await me.click(".palette input", FOREST);
    await me.drag(cells(1, 2));
    await me.sees(TOTAL, /^4$/);
    await me.press("Undo");
    await me.sees(TOTAL, /^0$/);
  },

  async "opens a link"({ driver, ...me }, hosted) {
    const sheet = sheetOf("orchard", [
      { name: "Ana", cards: ["apple", "bee"] },
      { name: "Bo", cards: ["wasp"] },
    ]);
    await driver.get(hosted.url + (await writeLink(sheet)));
    await me.sees(".seats b", /^7\n−4$/);
  },
};
