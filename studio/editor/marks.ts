import type { Extension } from "@codemirror/state";
import { ViewPlugin, type MatchDecorator } from "@codemirror/view";

/** Decorates the matches in the lines that are in view. */
export const marksOf = (decorator: MatchDecorator): Extension =>
  ViewPlugin.define(
    (view) => ({
      marks: decorator.createDeco(view),
      update({ docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) this.marks = decorator.createDeco(view);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
