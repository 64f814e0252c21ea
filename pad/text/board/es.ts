// Model-labelled.
import type english from "./en.js";

export default {
  board: "Tablero",
  cell: "Fila {0}, columna {1}",
  brush: "Qué colocar",
  lookTool: "Ver o girar",
  eraseTool: "Borrar",
  paintHint: "Elige abajo y toca las casillas.",
  boardGrows: "El tablero crece solo.",
  needsHost: "Va sobre algo ya colocado.",
  addAnother: "Añadir otra aquí",
} satisfies typeof english;
