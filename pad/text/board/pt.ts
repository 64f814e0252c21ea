// Model-labelled.
import type english from "./en.js";

export default {
  board: "Tabuleiro",
  cell: "Linha {0}, coluna {1}",
  brush: "O que colocar",
  lookTool: "Ver ou girar",
  eraseTool: "Apagar",
  paintHint: "Escolha abaixo e toque nas casas.",
  boardGrows: "O tabuleiro cresce sozinho.",
  needsHost: "Vai sobre algo já colocado.",
  addAnother: "Adicionar outra aqui",
} satisfies typeof english;
