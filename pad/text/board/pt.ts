// Model-labelled.
import type english from "./en.js";

export default {
  board: "Tabuleiro",
  cell: "Linha {0}, coluna {1}",
  brush: "Pincéis e ferramentas",
  lookTool: "Ver",
  moveTool: "Mover",
  eraseTool: "Apagar",
  lookHint: "Toque numa carta para ver por que pontua.",
  moveHint: "Arraste uma carta para mover ou trocar, ou toque nela e no novo lugar.",
  eraseHint: "Toque ou arraste para apagar.",
  dropHint: "{0}: toque no novo lugar.",
  fillHint: "Toque numa casa para adicionar a carta.",
  paintHint: "{0}: toque nas casas ou arraste.",
  turnHint: "{0}: pressione uma casa e arraste para girar.",
  sideHint: "Pressione uma casa e arraste para o lado com: {0}",
  needsHost: "Vai sobre algo já colocado.",
  onlyOne: "{0}: veio para cá, pois só há um exemplar.",
  zoomIn: "Aproximar",
  zoomOut: "Afastar",
  zoomFit: "Mostrar tudo",
  addAnother: "Adicionar outra aqui",
  setApart: "Pôr à parte",
  allowedBy: "Permitido com: {0}",
} satisfies typeof english;
