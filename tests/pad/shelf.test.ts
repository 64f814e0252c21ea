// Which game a saved sheet belongs to, as games are renamed, copied and edited.
import { describe, expect, it } from "vitest";
import { homeOf } from "../../pad/model/shelf.js";
import { Store } from "../../pad/storage/store.js";
import { adopt, importSheets, moveBack, retitle } from "../../pad/storage/transfer.js";
import { fakeDisk, sheetOf } from "./sheets.js";

const id = { name: "game", title: "Gems", rules: "1" };
const sheet = { ...sheetOf("game", [{ cards: ["ruby", "opal"] }]), game: id, local: { site: "/a/" } };
const FINGERPRINT = "0123456789abcdef";
const released = { ...sheet, game: { ...id, rules: FINGERPRINT } };

function shelfOf(...games) {
  const partsOf = ({ fingerprint = "f", cards = ["ruby", "opal"], ...other }) => {
    const display = { game: { boxes: ["base"], inputs: [] }, cardsInPlay: () => cards.map((card) => ({ id: card })) };
    return { id: { ...id, ...other }, fingerprint, load: async () => display };
  };
  return new Map(games.map(partsOf).map((parts) => [parts.id.name, parts]));
}

function sessionOf(shelf, site, ...sheets) {
  const store = new Store(fakeDisk());
  store.add(sheets);
  return { store, shelf, site, homeOf: (other) => homeOf(other, shelf, site) };
}

describe("the game that a sheet is for", () => {
  it.each([
    ["under another name", "/b/", [{ name: "new" }], "new"],
    ["under another title", "/a/", [{ title: "Jewels" }], "game"],
    ["with other rules, on its own site", "/a/", [{ rules: "2" }], "game"],
    ["not a copy of its folder with other rules", "/a/", [{ name: "copy", rules: "2" }], undefined],
    ["not one of its name and title but other rules, on another site", "/b/", [{ rules: "2" }], undefined],
    ["not one of its name alone", "/a/", [{ title: "Chess", rules: "2" }], undefined],
    ["the one of its name, among variants", "/a/", [{ name: "old" }, { rules: "2" }], "game"],
    [
      "not the original, once its own copy has changed",
      "/a/",
      [{ name: "old" }, { title: "X", rules: "2" }],
      undefined,
    ],
  ])("is found: %s", (_, site, games, home) => expect(homeOf(sheet, shelfOf(...games), site)).toBe(home));

  it("is found by the fingerprint that release 0.2.0 saved", () => {
    expect(homeOf(released, shelfOf({ name: "new", fingerprint: FINGERPRINT }), "/b/")).toBe("new");
  });

  it.each([
    ["it, if it knows the cards", ["ruby", "opal"], "game"],
    ["not another game in its folder", ["ruby", "pawn"], undefined],
  ])("under a new title, for release 0.2.0, is %s", async (_, cards, home) => {
    const session = sessionOf(shelfOf({ title: "Jewels", cards }), "/a/", released);
    await retitle(session, session.store.sheets());
    expect(session.homeOf(session.store.sheets()[0].sheet)).toBe(home);
  });

  it("is this site's after an import, which passes over blank sheets and twins", () => {
    const session = sessionOf(shelfOf({ rules: "2" }), "/b/");
    const file = [sheet, sheet, sheetOf("game", [{}])];
    expect(importSheets(session, file).added.map(session.homeOf)).toEqual(["game"]);
    expect(importSheets(session, file).added).toEqual([]);
  });
});

it("an import brings a game into the records that was only opened from a link", () => {
  const visitor = { ...sheet, local: { visitor: true } };
  const session = sessionOf(shelfOf({}), "/a/", visitor);
  expect([visitor, sheet, sheet].map((one) => importSheets(session, [one]).added)).toEqual([[], [sheet], []]);
});

describe("a sheet that was moved", () => {
  const other = { name: "other", title: "Other", rules: "9" };

  it("goes back with what was entered since", () => {
    const session = sessionOf(shelfOf(other), "/b/", sheet);
    const { store } = session;
    adopt(session, store.sheets(), other);
    const [{ id: record, sheet: moved }] = store.sheets();
    expect(session.homeOf(moved)).toBe("other");
    store.replace(record, { ...moved, changed: 5 });
    moveBack(session, [record]);
    expect(store.sheets()[0].sheet).toEqual({ ...sheet, changed: 5 });
  });

  it("by release 0.2.0 can be taken out again", () => {
    const session = sessionOf(shelfOf(other), "/a/", { ...sheet, game: other });
    moveBack(session, [session.store.sheets()[0].id]);
    expect(session.store.sheets().map((saved) => [session.homeOf(saved.sheet), saved.sheet.seats])).toEqual([
      [undefined, sheet.seats],
    ]);
  });
});
