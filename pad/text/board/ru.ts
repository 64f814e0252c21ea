// Model-labelled.
import type english from "./en.js";

export default {
  board: "Поле",
  cell: "Ряд {0}, столбец {1}",
  brush: "Что класть",
  lookTool: "Осмотр, поворот",
  eraseTool: "Стереть",
  paintHint: "Выберите внизу и нажимайте на клетки.",
  boardGrows: "Поле растёт само.",
  needsHost: "Кладётся на то, что уже лежит.",
  addAnother: "Добавить сюда ещё",
} satisfies typeof english;
