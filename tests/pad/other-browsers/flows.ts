// The pad's main flows, each played in a page that opens on the first screen with nothing saved.
import { writeLink } from "../../../pad/storage/link.js";
import { bundledGame } from "../../support/paths.js";
import { orchard } from "../orchard.js";
import { sheetOf } from "../sheets.js";

export const GAMES = { orchard, kingdomino: bundledGame("kingdomino"), skyjo: bundledGame("skyjo") };

const TOTAL = "main .total b";

export const FLOWS = {
  async "chooses a game, enters cards, finds the best choices, finishes and reloads"({ driver, ...me }) {
    await me.enter("[type=search]", "orch");
    await me.click("#add");
    for (const card of ["apple", "seed"]) await me.enter("[type=search]", card);
    await me.press("Done");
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

  async "opens a link"({ driver, ...me }, hosted) {
    const sheet = sheetOf("orchard", [
      { name: "Ana", cards: ["apple", "bee"] },
      { name: "Bo", cards: ["wasp"] },
    ]);
    await driver.get(hosted.url + (await writeLink(sheet)));
    await me.sees(".seats b", /^7\n−4$/);
  },
};
