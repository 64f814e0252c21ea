import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addCard, addSeat } from "../../pad/model/edits.js";
import { readBackup, writeBackup } from "../../pad/storage/backup.js";
import { Store } from "../../pad/storage/store.js";
import { fakeDisk, handOf, sheetOf } from "./sheets.js";

const hand = { owner: 0, round: 0, zone: "cards" };
const idsOf = (sheet) => handOf(sheet).map(({ id }) => id);
const add = (store, id) => store.edit(addCard(store.sheet, hand, { id }));
const handsOn = (disk) =>
  new Store(disk)
    .sheets()
    .map(({ sheet }) => idsOf(sheet).join())
    .sort((a, b) => a.localeCompare(b));

function started(disk, cards = ["a"]) {
  const store = new Store(disk);
  store.start(sheetOf("game", [{ cards }]));
  return store;
}

function secondTab(disk, first) {
  const store = new Store(disk);
  store.show(first.open);
  return store;
}

describe("undo", () => {
  it("goes back and forward through edits, on the disk too", () => {
    const disk = fakeDisk();
    const store = started(disk);
    expect(store.trail.canUndo).toBe(false);
    add(store, "b");
    add(store, "c");
    store.undo();
    expect(handsOn(disk)).toEqual(["a,b"]);
    store.redo();
    expect(handsOn(disk)).toEqual(["a,b,c"]);
    store.undo();
    add(store, "d");
    expect(store.trail.canRedo).toBe(false);
  });

  it("takes a run of changes to one field as one", () => {
    const store = started(fakeDisk());
    for (const name of ["A", "An", "Ana"]) store.edit(sheetOf("game", [{ name }]), "name");
    store.undo();
    expect(idsOf(store.sheet)).toEqual(["a"]);
  });

  it("goes back any number of steps", () => {
    const store = started(undefined);
    for (let i = 0; i < 250; i++) add(store, "b");
    while (store.trail.canUndo) store.undo();
    expect(idsOf(store.sheet)).toEqual(["a"]);
  });

  it("brings back a deleted game", () => {
    const disk = fakeDisk();
    const store = started(disk);
    const restore = store.remove([store.open]);
    expect(handsOn(disk)).toEqual([]);
    restore();
    expect(handsOn(disk)).toEqual(["a"]);
  });

  it("never acts on a game that is out of sight", () => {
    const disk = fakeDisk();
    const store = started(disk);
    const first = store.open;
    store.start(sheetOf("game", [{ cards: ["b"] }]));
    add(store, "c");
    store.show(first);
    store.undo();
    expect(handsOn(disk)).toEqual(["a", "b,c"]);
  });

  it("leaves alone a seat that was replaced from outside", () => {
    const store = new Store(undefined);
    store.start(sheetOf("game", [{ cards: ["a"] }]));
    store.edit(addSeat(store.sheet));
    add(store, "b");
    store.replace(store.open, { ...addCard(store.sheet, { ...hand, owner: 1 }, { id: "x" }), local: { site: "/" } });
    while (store.trail.canUndo) store.undo();
    expect([handOf(store.sheet), handOf(store.sheet, 1)]).toEqual([[{ id: "a" }], [{ id: "x" }]]);
    expect(store.sheet.local).toEqual({ site: "/" });
  });
});

describe("two tabs", () => {
  it("see each other's edits, and cannot undo over them", () => {
    const disk = fakeDisk();
    const one = started(disk);
    add(one, "b");
    const two = secondTab(disk, one);
    add(two, "c");
    one.refresh();
    expect(idsOf(one.sheet)).toEqual(["a", "b", "c"]);
    one.undo();
    expect(handsOn(disk)).toEqual(["a,b,c"]);
  });

  it("keep both versions when one edits without having heard of the other's edit", () => {
    const disk = fakeDisk();
    const one = started(disk);
    const two = secondTab(disk, one);
    const splits = [];
    two.listeners.add((split) => splits.push(split));
    add(one, "b");
    add(two, "c");
    expect(handsOn(disk)).toEqual(["a,b", "a,c"]);
    expect(idsOf(two.sheet)).toEqual(["a", "c"]);
    expect(splits).toEqual([true]);
  });

  it("do not delete a game that the other has just changed", () => {
    const disk = fakeDisk();
    const one = started(disk);
    const two = secondTab(disk, one);
    add(one, "b");
    two.remove([two.open]);
    expect(handsOn(disk)).toEqual(["a,b"]);
  });

  it("never lose a card, however their edits, refreshes and a full disk interleave", () => {
    const step = fc.tuple(fc.nat(1), fc.constantFrom("add", "add", "refresh", "fill", "free"));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
        const disk = fakeDisk();
        const first = started(disk);
        const tabs = [first, secondTab(disk, first)];
        const added = [];
        for (const [i, [tab, action]] of steps.entries()) {
          if (action === "add") add(tabs[tab], (added[added.length] = `card${i}`));
          else if (action === "refresh") tabs[tab].refresh();
          else disk.room = action === "fill" ? 0 : Infinity;
        }
        disk.room = Infinity;
        for (const tab of tabs) tab.refresh();
        expect(handsOn(disk).join().split(",")).toEqual(expect.arrayContaining(added));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe("storage that takes nothing", () => {
  it("keeps the edit in memory and the last version on the disk, and writes when there is room", () => {
    const disk = fakeDisk();
    const store = started(disk);
    disk.room = 0;
    add(store, "b");
    expect(idsOf(store.sheet)).toEqual(["a", "b"]);
    expect(store.unsaved).toEqual([store.open]);
    expect(handsOn(disk)).toEqual(["a"]);
    disk.room = Infinity;
    store.refresh();
    expect(store.unsaved).toEqual([]);
    expect(handsOn(disk)).toEqual(["a,b"]);
  });

  it("uses the room that a deletion makes", () => {
    const disk = fakeDisk();
    const store = started(disk);
    const old = store.open;
    disk.room = [...disk.items.values()][0].length + 10;
    store.start(sheetOf("game", [{ cards: ["b"] }]));
    store.remove([old]);
    expect(handsOn(disk)).toEqual(["b"]);
  });

  it("works with no disk at all", () => {
    const store = started(undefined);
    add(store, "b");
    store.refresh();
    expect(idsOf(store.sheet)).toEqual(["a", "b"]);
    expect(store.unsaved).toHaveLength(1);
  });
});

describe("records that cannot be read", () => {
  const odd = { "tanteo.sheet.cut": '{"format":1,"ga', "tanteo.sheet.next": '{"format":99,"x":1}', other: "app" };
  function withOddRecords() {
    const disk = fakeDisk();
    for (const [key, text] of Object.entries(odd)) disk.setItem(key, text);
    return { disk, store: started(disk) };
  }

  it("are reported and left exactly as they are", () => {
    const { disk, store } = withOddRecords();
    add(store, "b");
    expect(store.all.slice(0, 2).map(({ sheet }) => sheet)).toEqual(["damaged", "newer"]);
    expect(Object.fromEntries(disk.items)).toMatchObject(odd);
    expect(handsOn(disk)).toEqual(["a,b"]);
  });

  it("are exported too, and skipped on import", () => {
    const { store } = withOddRecords();
    const file = writeBackup(store.all.map(({ text }) => text));
    expect(JSON.parse(file).sheets).toEqual(['{"format":1,"ga', { format: 99, x: 1 }, store.sheet]);
    expect(readBackup(file)).toEqual({ sheets: [store.sheet], skipped: 2 });
  });
});

describe("imports", () => {
  it.each([
    ["", "damaged"],
    ["[]", "damaged"],
    ['{"format":1,"game":"A game file"}', "damaged"],
    ['{"format":99,"sheets":[]}', "newer"],
  ])("refuse the file %j as %s", (text, fault) => expect(readBackup(text)).toBe(fault));
});
