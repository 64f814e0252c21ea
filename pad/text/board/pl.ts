// Model-labelled.
import type english from "./en.js";

export default {
  board: "Plansza",
  cell: "Rząd {0}, kolumna {1}",
  brush: "Pędzle i narzędzia",
  lookTool: "Obejrzyj",
  moveTool: "Przenieś",
  eraseTool: "Wymaż",
  lookHint: "Dotknij karty, by zobaczyć, za co punktuje.",
  moveHint: "Przeciągnij kartę, by ją przenieść lub zamienić, albo dotknij jej i celu.",
  eraseHint: "Dotknij lub przeciągnij, by wymazać.",
  dropHint: "{0}: dotknij nowego miejsca.",
  fillHint: "Dotknij pola, by dodać kartę.",
  paintHint: "{0}: dotykaj pól lub przeciągaj.",
  turnHint: "{0}: naciśnij pole i przeciągnij, by obrócić.",
  sideHint: "Naciśnij pole i przeciągnij ku tej stronie: {0}",
  needsHost: "Kładzie się to na czymś, co już leży.",
  onlyOne: "{0}: przeniesiono tutaj, bo jest tylko jedna sztuka.",
  zoomIn: "Powiększ",
  zoomOut: "Pomniejsz",
  zoomFit: "Pokaż całość",
  addAnother: "Dodaj tu kolejną",
  setApart: "Połóż osobno",
  allowedBy: "Dozwolone przy: {0}",
} satisfies typeof english;
