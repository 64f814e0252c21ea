// Model-labelled.
import type english from "./en.js";

export default {
  board: "Plancia",
  cell: "Riga {0}, colonna {1}",
  brush: "Pennelli e strumenti",
  lookTool: "Guarda",
  moveTool: "Sposta",
  eraseTool: "Cancella",
  lookHint: "Tocca una carta per capire i suoi punti.",
  moveHint: "Trascina una carta per spostarla o scambiarla, o tocca lei e poi il posto.",
  eraseHint: "Tocca o trascina per cancellare.",
  dropHint: "{0}: tocca il nuovo posto.",
  fillHint: "Tocca una casella per aggiungere la carta.",
  paintHint: "{0}: tocca le caselle o trascina.",
  turnHint: "{0}: premi una casella e trascina per ruotare.",
  sideHint: "Premi una casella e trascina verso il lato con: {0}",
  needsHost: "Va su qualcosa di già piazzato.",
  onlyOne: "{0}: ora è qui, perché ce n’è una sola copia.",
  zoomIn: "Ingrandisci",
  zoomOut: "Riduci",
  zoomFit: "Mostra tutto",
  addAnother: "Aggiungine un’altra qui",
  setApart: "Metti a parte",
  allowedBy: "Consentito con: {0}",
} satisfies typeof english;
