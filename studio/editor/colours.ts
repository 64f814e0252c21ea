// Colours: JSON's own, comments, and the language server's inside expressions. The style sheet has each class.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { LSPPlugin } from "@codemirror/lsp-client";
import { Prec, StateEffect, StateField, type Extension, type Range } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, type DecorationSet } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { SemanticTokens } from "vscode-languageserver";
import { marksOf } from "./marks.js";

const mark = (type: string): Decoration => Decoration.mark({ class: `is-${type}` });

const ofJson = HighlightStyle.define([
  { tag: tags.propertyName, class: "is-key" },
  { tag: tags.string, class: "is-text" },
  { tag: tags.number, class: "is-number" },
  { tag: [tags.bool, tags.null], class: "is-keyword" },
]);

/** JSON's grammar has no comments, and game files may. Strings are matched so that they are passed over. */
const comments = new MatchDecorator({
  regexp: /"(?:[^"\\]|\\.)*"|\/\/.*|\/\*.*?(?:\*\/|$)/g,
  decoration: ([text]) => (text.startsWith("/") ? mark("comment") : null),
});

const setMarks = StateEffect.define<DecorationSet>();

const ofServer = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** The marks of the highest precedence lie innermost, and so give the colour. */
export const colours: Extension = [syntaxHighlighting(ofJson), Prec.highest([marksOf(comments), ofServer])];

export async function fetchColours(view: EditorView): Promise<void> {
  const plugin = LSPPlugin.get(view);
  if (!plugin || !view.state.field(ofServer, false)) return;
  const { client, uri, syncedDoc } = plugin;
  const tokens = await client.request<object, SemanticTokens | null>("textDocument/semanticTokens/full", {
    textDocument: { uri },
  });
  if (plugin.syncedDoc !== syncedDoc) return;
  const types = client.serverCapabilities?.semanticTokensProvider?.legend.tokenTypes.map(mark) ?? [];
  const marks: Range<Decoration>[] = [];
  const data = tokens?.data ?? [];
  for (let i = 0, line = 0, character = 0; i < data.length; i += 5) {
    const [down = 0, right = 0, length = 0, type = 0] = data.slice(i, i + 4);
    [line, character] = down > 0 ? [line + down, right] : [line, character + right];
    const from = plugin.fromPosition({ line, character }, syncedDoc);
    if (length > 0) marks.push(types[type]!.range(from, from + length));
  }
  view.dispatch({ effects: setMarks.of(Decoration.set(marks).map(plugin.unsyncedChanges)) });
}
