import { check } from "../../compiler/check/index.js";

export const checkText = (text, name = "game") => check({ name, game: { path: "game.json", text } });

export const errorsOf = ({ diagnostics }) => diagnostics.filter(({ severity }) => severity === "error");

/** The text of a game with these cards, given as text, after a plain one. */
export const gameWith = (cards, rest = "") =>
  `{ "game": "Pets", ${rest}${rest && ","}\n  "boxes": [{ "name": "base", "cards": [\n` +
  `    { "id": "cat", "points": 2, "types": ["animal"], "metadata": { "legs": 4 } },\n    ${cards}\n  ] }] }`;

export const cardWith = (keys, rest) => gameWith(`{ "id": "dog", ${keys} }`, rest);

/** The text that a diagnostic points at. */
export function underlined(text, { line, column, endLine, endColumn }) {
  const lines = text
    .replace(/^\ufeff/, "")
    .split(/\r\n|\r|\n/)
    .slice(line - 1, endLine);
  lines.push(lines.pop().slice(0, endColumn - 1));
  return lines.join("\n").slice(column - 1);
}

/** Takes ⟦ and ⟧ out of a text, and gives the place that they marked. */
export function unmark(marked) {
  const at = (before) => {
    const lines = before.replace(/[⟦\ufeff]/g, "").split(/\r\n|\r|\n/);
    return [lines.length, lines.at(-1).length + 1];
  };
  const [line, column] = at(marked.slice(0, marked.indexOf("⟦")));
  const [endLine, endColumn] = at(marked.slice(0, marked.indexOf("⟧")));
  return { text: marked.replace(/[⟦⟧]/g, ""), place: { line, column, endLine, endColumn } };
}
