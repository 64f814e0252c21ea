// The words for boards and slots.
export default {
  board: "Board",
  cell: "Row {0}, column {1}",
  brush: "What to place",
  lookTool: "Inspect or turn",
  eraseTool: "Erase",
  paintHint: "Choose below, then tap the cells.",
  boardGrows: "The board grows as you go.",
  needsHost: "It goes on something that is already placed.",
  addAnother: "Add another here",
};
