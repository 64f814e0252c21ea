import { describe, expect, it } from "vitest";
import { readInteger } from "../../pad/model/numerals.js";
import { fold, search } from "../../pad/model/search.js";
import { MESSAGES } from "../../pad/text/all.js";
import english from "../../pad/text/en.js";
import { gameLanguage, interfaceLanguage, speaker } from "../../pad/text/index.js";
import { paint } from "../../pad/ui/paint.js";

describe("the interface's languages", () => {
  const placeholders = (messages) =>
    Object.entries(messages).map(([key, text]) => [key, text.match(/\{\d\}/g)?.sort() ?? []]);

  it.each(["es", "de", "pt", "it", "pl", "ru"])("%s has every message, with the same placeholders", (tag) => {
    expect(placeholders(MESSAGES[tag])).toEqual(placeholders(english));
  });

  it("follow the first of the browser's that there is", () => {
    expect(interfaceLanguage(["fr-FR", "pt-BR", "en"])).toBe("pt");
    expect(interfaceLanguage(["constructor", "ja"])).toBe("en");
  });

  it("leave the game to choose its own", () => {
    expect(gameLanguage(["fr-FR", "de"], ["en", "de", "fr"])).toBe("fr");
    expect(gameLanguage(["ru", "es"], ["en", "es"])).toBe("es");
    expect(gameLanguage(["pt-PT"], ["en", "pt-BR"])).toBe("pt-BR");
    expect(gameLanguage(["pt-br"], ["pt", "pt_BR"])).toBe("pt_BR");
    expect(gameLanguage(["ja"], ["es", "en"])).toBe("en");
  });

  it("take a name as it is", () => {
    expect(speaker(english)("struck", "$& {1}", "B")).toBe("“$& {1}” struck from its penalty by B");
  });
});

describe("search", () => {
  const find = (names, typed) =>
    search(
      names.map((name) => ({ title: name, name: fold(name), rest: "beast" })),
      typed,
    ).map(({ title }) => title);

  it.each([
    ["Árbol Eterno", "ARBOL et"],
    ["Źródło życia", "zrodlo"],
    ["Große Flut", "grosse"],
    ["Ёж", "еж"],
    ["Cartographers’ Expedition", "cartographers' exp"],
    ["Will-o'-Wisp", "wisp will"],
    ["Unicorn", "beast"],
  ])("finds %s by %j", (name, typed) => expect(find([name], typed)).toEqual([name]));

  it("takes a number whole before it takes it as a beginning", () => {
    expect(find(["Region 23", "Region 12", "Region 2"], "2")).toEqual(["Region 2", "Region 23", "Region 12"]);
  });

  it.each(["-2", "−2", "–2", "‐2", "- 2", "－２"])("takes the dash of %j for a minus sign", (typed) => {
    expect(find(["2", "12", "−2", "−1"], typed)).toEqual(["−2"]);
    expect(find(["2", "12", "-2", "-1"], typed)).toEqual(["-2"]);
    expect(find(["2", "12"], typed)).toEqual([]);
  });

  it.each([
    [["-2", "2"], "2", "2"],
    [["+2", "×2", "2"], "x2", "×2"],
    [["Gold 1", "Gold -1"], "gold -1", "Gold -1"],
    [["R2", "R-2"], "r 2", "R-2"],
    [["A", "A-", "A*"], "a*", "A*"],
    [["Ace", "!", "?"], "?", "?"],
    [["Pena", "Peña"], "peña", "Peña"],
  ])("of %j, %j finds %j first", (names, typed, first) => expect(find(names, typed)[0]).toBe(first));

  it.each(["٢", "۲", "२", "２"])("takes %j for a 2", (typed) => expect(find(["12", "−2", "2"], typed)[0]).toBe("2"));

  it("finds nothing by a sign that no name has", () => expect(find(["2", "Ace"], "?")).toEqual([]));

  it("puts the likeliest first, and leaves out the rest", () => {
    const names = ["Viking", "Old King", "Queen", "Kingdom", "King"];
    expect(find(names, "king")).toEqual(["King", "Kingdom", "Old King", "Viking"]);
  });
});

describe("a typed number", () => {
  it.each(["-19", "−19", "–19", " - 19 ", "－１９", "-١٩", "-۱۹", "-१९", "-๑๙"])("%j is −19", (typed) => {
    expect(readInteger(typed)).toBe(-19);
  });

  it.each(["", "-", "1.5", "1,5", "1 5", "1e1", "0x10", "5-", "--5", "1-2", "½"])("%j is refused", (typed) => {
    expect(readInteger(typed)).toBeUndefined();
  });
});

describe("a layout's colours", () => {
  const scheme = (backgrounds, theme) => paint({ backgrounds, borders: [] }, theme).colorScheme;

  it("get text that can be read on them, transparency included", () => {
    expect(scheme(["#102030ff"], "light")).toBe("dark");
    expect(scheme(["#10203020"], "light")).toBe("light");
    expect(scheme(["#ffffff20"], "dark")).toBe("dark");
    expect(scheme(["#102030ff", "#ffeeddff"], "dark")).toBe("light");
    expect(paint({ backgrounds: ["#808080ff"], borders: [] }, "dark")["--muted"]).toBe("#000");
  });
});
