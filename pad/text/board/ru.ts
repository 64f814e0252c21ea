// Model-labelled.
import type english from "./en.js";

export default {
  board: "Поле",
  cell: "Ряд {0}, столбец {1}",
  brush: "Кисти и инструменты",
  lookTool: "Осмотр",
  moveTool: "Перенести",
  eraseTool: "Стереть",
  lookHint: "Нажмите на карту, чтобы понять её очки.",
  moveHint: "Перетащите карту или нажмите на неё, а затем на новое место.",
  eraseHint: "Нажмите или проведите, чтобы стереть.",
  dropHint: "{0}: нажмите на новое место.",
  fillHint: "Нажмите на клетку, чтобы добавить карту.",
  paintHint: "{0}: нажмите или проведите по клеткам.",
  turnHint: "{0}: проведите от клетки, чтобы повернуть.",
  sideHint: "Проведите от клетки в сторону, где: {0}",
  needsHost: "Кладётся на то, что уже лежит.",
  zoomIn: "Крупнее",
  zoomOut: "Мельче",
  zoomFit: "Показать всё",
  addAnother: "Добавить сюда ещё",
  setApart: "Отдельно",
  allowedBy: "Разрешено при: {0}",
} satisfies typeof english;
