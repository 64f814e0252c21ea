// Model-labelled.
import type english from "./en.js";

export default {
  board: "Spielfeld",
  cell: "Zeile {0}, Spalte {1}",
  brush: "Was gelegt wird",
  lookTool: "Ansehen, drehen",
  eraseTool: "Löschen",
  paintHint: "Unten wählen, dann Felder antippen.",
  boardGrows: "Das Spielfeld wächst mit.",
  needsHost: "Gehört auf etwas, das schon liegt.",
  addAnother: "Hier noch eine",
} satisfies typeof english;
