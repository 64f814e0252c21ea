import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { loadGame } from "../support/compile.js";
import { outcome } from "../support/outcome.js";
import { projectPath } from "../support/paths.js";
import { boundedGrid, harbour, openGrid, tricks, wood } from "./game.js";

let module;
beforeAll(async () => {
  module = await loadGame(harbour, { name: "harbour" });
});

const texts = (parts) => parts.map((part) => part.text ?? part.width);

test("describes the game", () => {
  expect(module.game).toEqual({
    title: "Harbour */ ${x}",
    manifest: { id: "harbour", version: "2" },
    fingerprint: expect.stringMatching(/^[\da-f]{16}$/),
    boxes: ["base", "storms"],
    slots: [],
    grid: null,
    rounds: null,
    zones: [
      { name: "wrecks", scoring: false, shared: true, maxCards: null },
      { name: "trophies", scoring: true, shared: false, maxCards: null },
    ],
    inputs: [
      { name: "tide", type: "integer", min: 0, max: 3, default: 1, per: "table", fromSeats: false, fromRound: false },
      {
        name: "captain",
        type: "boolean",
        min: 0,
        max: 1,
        default: false,
        per: "seat",
        fromSeats: false,
        fromRound: false,
      },
    ],
    players: { min: 2, max: 4 },
    order: "highest",
    maxCards: 9,
    rules: ["rank"],
    requires: ["crewed"],
    tieBreaks: [{ order: "lowest", text: "fewest" }],
    languages: ["en", "pt", "pt-BR", "es"],
    cardOrderCounts: false,
    needs: { zones: [], inputs: [], table: false },
    readers: { rules: [{ name: "rank", inputs: ["captain"] }], requires: [] },
  });
});

test("describes slots, grids, rounds and text inputs", async () => {
  const [forest, open, bounded, rounds] = await Promise.all(
    [wood, openGrid, boundedGrid, tricks].map((game) => loadGame(game)),
  );
  expect(forest.game.slots).toEqual([
    { name: "top", min: 0, max: null, loose: false },
    { name: "left", min: 0, max: 1, loose: false },
    { name: "moss", min: 1, max: 2, loose: true },
  ]);
  expect(forest.cardInfo("oak")).toMatchObject({ slots: ["top", "left"], fits: [] });
  expect(forest.cardInfo("owl")).toMatchObject({ slots: [], fits: ["top"] });
  expect(forest.cardInfo("owl").inputs).toEqual([
    { name: "symbol", type: "text", options: ["oak", "ash"], when: "read" },
  ]);
  expect([open.game.grid, bounded.game.grid]).toEqual([openGrid.grid, boundedGrid.grid]);
  expect(rounds.game).toMatchObject({ rounds: { max: 3 }, inputs: [{ fromRound: false }, { fromRound: true }] });
  expect(rounds.cardsInPlay()).toEqual([]);
});

test("gives the printing that is in play", () => {
  const { cardInfo, cardsInPlay } = module;
  expect(cardsInPlay().map(({ id }) => id)).toEqual(harbour.boxes[0].cards.map(({ id }) => id));
  expect(cardsInPlay(["storms", "base"])[0]).toMatchObject({ id: "schooner", box: "storms", points: 7, unique: false });
  expect(cardInfo("schooner")).toMatchObject({ box: "base", points: 5, types: ["ship"], unique: true, copies: null });
  expect(cardInfo("gale").box).toBe("storms");
  expect(cardInfo("sailor").needs.zones).toEqual(["wrecks"]);
  expect(["mirage", "pilot", "wheel", "net"].map((id) => cardInfo(id).choices)).toEqual([
    ["copy"],
    ["clear"],
    ["turn"],
    [],
  ]);
  expect(cardInfo("cook").counts).toEqual([{ name: "meals", max: 4 }]);
  expect(cardInfo("cup")).toMatchObject({ zones: ["trophies"], inputs: [{ name: "wins", min: 0, max: 3 }] });
  expect(Object.keys(cardInfo("__proto__").metadata)).toEqual(["__proto__", "toString"]);
  expect(outcome(() => cardInfo("constructor"))).toBe("unknown-card");
  expect(outcome(() => cardsInPlay(["calm"]))).toBe("unknown-box");
});

test("texts fall back to the base language, to English, to any language, to the key", () => {
  const { cardName, gameTitle, translate } = module;
  const tags = ["pt-br", "pt-PT", "ru", "constructor", undefined];
  expect(tags.map((tag) => cardName("schooner", tag))).toEqual([
    "Escuna BR",
    "Escuna",
    "Schooner",
    "Schooner",
    "Schooner",
  ]);
  expect(["galleon", "sailor", "__proto__"].map((id) => cardName(id, "de"))).toEqual(["Galeón", "sailor", "Prototype"]);
  expect([translate("ship", "es"), translate("toString", "es")]).toEqual(["Barco", "toString"]);
  expect([gameTitle("es-MX"), gameTitle("en"), gameTitle()]).toEqual(["Puerto", harbour.game, harbour.game]);
});

test("a text in another region's form of the language is better than English", async () => {
  const oak = { "en-GB": "Oak", de: "Eiche", "pt-BR": "Carvalho", "zh-Hans": "简", "zh-Hant-TW": "繁", ptx: "?" };
  const { cardName } = await loadGame({
    game: "Wood",
    boxes: [{ name: "base", cards: [{ id: "oak" }] }],
    translations: { cards: { oak: Object.fromEntries(Object.entries(oak).toReversed()) } },
  });
  const names = ["pt", "pt_PT", "zh-Hant-HK", "ru"].map((tag) => cardName("oak", tag));
  expect(names).toEqual(["Carvalho", "Carvalho", "繁", "Oak"]);
});

test("lays out titles and subtitles, and leaves out parts with nothing to show", () => {
  const { cardParts } = module;
  expect(cardParts("schooner", { language: "es" })).toEqual({
    title: [{ type: "text", text: "Schooner 5% rojo", style: "title", label: false }],
    subtitle: [
      { type: "text", text: "Barco", label: true },
      { type: "text", text: "(2)", label: false },
    ],
  });
  expect(texts(cardParts("mirage", { types: ["ship"], copied: "galleon" }).subtitle)).toEqual(["Ship", 4, "Galeón"]);
  const converted = { card: "schooner", types: ["crew", "ship"] };
  expect(texts(cardParts("painter", { converted }).subtitle)).toEqual(["Schooner → crew, Ship"]);
  expect(texts(cardParts("sailor", { view: "dialogCards" }).subtitle)).toEqual(["crew, a-b"]);
});

test("colours come from the first option of each layer that matches the printing", () => {
  const { cardColors } = module;
  expect(cardColors("schooner")).toEqual({
    backgrounds: [],
    borders: [{ color: "#ff000080", width: 10, side: "left" }],
  });
  expect(cardColors("schooner", { boxes: ["storms"] }).borders).toEqual([
    { color: "#0000ffff", width: 1, side: "all" },
  ]);
  expect(cardColors("galleon", { view: "dialogCards", theme: "dark" })).toEqual({
    backgrounds: ["#101010ff"],
    borders: [],
  });
  expect(cardColors("mirage", { theme: "dark" })).toEqual({ backgrounds: [], borders: [] });
});

test("an app that only scores ships no texts, layouts or card data", async () => {
  const bundle = async (name) => {
    const stdin = {
      contents: `export { ${name} } from "./generated/fantasy-realms/index.ts";`,
      resolveDir: projectPath(""),
    };
    const { metafile } = await build({ stdin, bundle: true, format: "esm", write: false, metafile: true });
    const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
    return inputs.filter(([path, { bytesInOutput }]) => /\/(data|display)\b/.test(path) && bytesInOutput > 0).length;
  };
  expect([await bundle("score"), await bundle("cardName")]).toEqual([0, 2]);
});
