// Model-labelled.
import type english from "./en.js";

export default {
  board: "Plansza",
  cell: "Rząd {0}, kolumna {1}",
  brush: "Co położyć",
  lookTool: "Obejrzyj, obróć",
  eraseTool: "Wymaż",
  paintHint: "Wybierz poniżej i dotykaj pól.",
  boardGrows: "Plansza rośnie sama.",
  needsHost: "Kładzie się to na czymś, co już leży.",
  addAnother: "Dodaj tu kolejną",
} satisfies typeof english;
