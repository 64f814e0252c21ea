// Long lines wrap, and go on a little further in than they began, so that the file keeps its shape.
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator } from "@codemirror/view";
import { marksOf } from "./marks.js";

const HANG = 4;
const DEEPEST = 24;

const indents = new MatchDecorator({
  regexp: /^ +/g,
  decorate(add, from, to) {
    const width = Math.min(to - from + HANG, DEEPEST);
    add(from, from, Decoration.line({ attributes: { style: `margin-left: ${width}ch; text-indent: -${width}ch` } }));
  },
});

export const wrapping: Extension = [EditorView.lineWrapping, marksOf(indents)];
