// Model-labelled.
import type english from "./en.js";

export default {
  board: "Tablero",
  cell: "Fila {0}, columna {1}",
  brush: "Pinceles y herramientas",
  lookTool: "Ver",
  moveTool: "Mover",
  eraseTool: "Borrar",
  lookHint: "Toca una carta para ver por qué puntúa.",
  moveHint: "Arrastra una carta para moverla o cambiarla, o tócala y luego su sitio.",
  eraseHint: "Toca o arrastra para borrar.",
  dropHint: "{0}: toca su nuevo sitio.",
  fillHint: "Toca una casilla para añadir su carta.",
  paintHint: "{0}: toca las casillas o arrastra.",
  turnHint: "{0}: pulsa una casilla y arrastra para girar.",
  sideHint: "Pulsa una casilla y arrastra hacia el lado con: {0}",
  needsHost: "Va sobre algo ya colocado.",
  onlyOne: "{0}: se ha movido aquí, porque solo hay un ejemplar.",
  zoomIn: "Acercar",
  zoomOut: "Alejar",
  zoomFit: "Ver todo",
  addAnother: "Añadir otra aquí",
  setApart: "Poner aparte",
  allowedBy: "Permitido con: {0}",
} satisfies typeof english;
