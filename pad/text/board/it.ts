// Model-labelled.
import type english from "./en.js";

export default {
  board: "Plancia",
  cell: "Riga {0}, colonna {1}",
  brush: "Cosa piazzare",
  lookTool: "Guarda o ruota",
  eraseTool: "Cancella",
  paintHint: "Scegli qui sotto e tocca le caselle.",
  boardGrows: "La plancia cresce da sé.",
  needsHost: "Va su qualcosa di già piazzato.",
  addAnother: "Aggiungine un’altra qui",
} satisfies typeof english;
