// Model-labelled.
import type english from "./en.js";

export default {
  board: "Spielfeld",
  cell: "Zeile {0}, Spalte {1}",
  brush: "Pinsel und Werkzeuge",
  lookTool: "Ansehen",
  moveTool: "Bewegen",
  eraseTool: "Löschen",
  lookHint: "Karte antippen, um ihre Punkte zu verstehen.",
  moveHint: "Karte ziehen zum Bewegen oder Tauschen, oder sie und dann ihr Ziel antippen.",
  eraseHint: "Zum Löschen tippen oder ziehen.",
  dropHint: "{0}: neuen Platz antippen.",
  fillHint: "Feld antippen, um seine Karte zu wählen.",
  paintHint: "{0}: Felder antippen oder darüberziehen.",
  turnHint: "{0}: Feld drücken und zum Drehen ziehen.",
  sideHint: "Feld drücken und zu dieser Seite ziehen: {0}",
  needsHost: "Gehört auf etwas, das schon liegt.",
  onlyOne: "{0}: hierher verschoben, da nur einmal vorhanden.",
  zoomIn: "Vergrößern",
  zoomOut: "Verkleinern",
  zoomFit: "Alles zeigen",
  addAnother: "Hier noch eine",
  setApart: "Einzeln legen",
  allowedBy: "Erlaubt mit: {0}",
} satisfies typeof english;
