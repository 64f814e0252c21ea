// The fixtures were saved by the pad of release 0.1.0. They must open in every later release, so never change them.
import { describe, expect, it } from "vitest";
import { playerRecords } from "../../pad/model/history.js";
import { readBackup } from "../../pad/storage/backup.js";
import { readLink } from "../../pad/storage/link.js";
import { readSheet } from "../../pad/storage/read.js";
import { Store } from "../../pad/storage/store.js";
import { projectPath, readText } from "../support/paths.js";
import { fakeDisk } from "./sheets.js";

const fixture = (name) => readText(projectPath(`tests/pad/fixtures/format1-${name}.json`));
const originals = JSON.parse(fixture("export")).sheets;

/** The way back to format 1, which shows that nothing was lost on the way forward. */
function asFormat1({ id: _, game, table: { boxes, rounds, result }, seats, ...rest }) {
  const column = (key) => result.seats.map((seat) => seat[key]);
  return {
    ...rest,
    format: 1,
    game: game.name,
    boxes,
    shared: rounds[0],
    seats: seats.map(({ id: _, rounds, ...seat }) => ({ ...seat, ...rounds[0] })),
    ...(result && { result: { totals: column("total"), ranks: column("rank"), draw: result.draw } }),
  };
}

describe("what format 1 saved opens whole", () => {
  it("from an export", () => {
    const { sheets, skipped } = readBackup(fixture("export"));
    expect([sheets.map(asFormat1), skipped]).toEqual([originals, 0]);
    expect(playerRecords(sheets).filter(({ wins }) => wins)).toHaveLength(2);
  });

  it("from storage, which reading leaves as it is", () => {
    const disk = fakeDisk();
    const items = JSON.parse(fixture("storage"));
    for (const [key, text] of Object.entries(items)) disk.setItem(key, text);
    const sheets = new Store(disk).sheets().map(({ sheet }) => asFormat1(sheet));
    expect(sheets.reverse()).toEqual(originals);
    expect(Object.fromEntries(disk.items)).toEqual(items);
  });

  it("from links, with the same identities as the stored sheets", async () => {
    const links = JSON.parse(fixture("links")).map(({ fragment }) => readLink(fragment));
    expect(await Promise.all(links)).toEqual(originals.map(readSheet));
  });

  it("with keys that no release knows", () => {
    const sheet = { ...originals[1], note: "rematch", seats: [{ ...originals[1].seats[0], colour: "red" }] };
    expect(asFormat1(readSheet(sheet))).toEqual(sheet);
  });

  it("unless its result is for other seats", () => {
    expect(readSheet({ ...originals[1], result: originals[0].result })).toBe("damaged");
  });
});
