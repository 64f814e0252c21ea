// What every editor can do by itself.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { findReferencesKeymap, jumpToDefinitionKeymap, renameKeymap } from "@codemirror/lsp-client";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { referenceIn } from "../../compiler/sheets/references.js";
import type { DraftFile } from "../model/files.js";
import { colours } from "./colours.js";
import { wrapping } from "./wrapping.js";

/** A row of a spreadsheet is one line, however long. */
const forJson = [json(), colours, foldGutter(), indentOnInput(), bracketMatching(), closeBrackets(), wrapping];

const common = [
  lineNumbers(),
  lintGutter(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  history(),
  search({ top: true }),
  EditorState.phrases.of({ "Rename request failed": "Not renamed", rename: "Rename" }),
  // A list that scrolls must be able to take the focus.
  EditorView.updateListener.of(({ view }) =>
    view.dom.querySelector(".cm-tooltip-autocomplete > ul")?.setAttribute("tabindex", "0"),
  ),
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    ...closeBracketsKeymap,
    ...searchKeymap,
    ...findReferencesKeymap,
    ...jumpToDefinitionKeymap,
    ...renameKeymap,
    ...lintKeymap,
    ...foldKeymap,
    ...historyKeymap,
    ...defaultKeymap,
  ]),
];

export function extensionsFor({ path, readOnly = false }: DraftFile): Extension {
  return [
    common,
    referenceIn(path) ? [] : forJson,
    EditorState.readOnly.of(readOnly),
    EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" }),
  ];
}

const PLAIN_TAGS = new Set(["P", "PRE", "CODE", "BR", "EM", "STRONG"]);

/** Help may quote a game, and a game's text is never markup. */
export function sanitizeHTML(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const element of body.querySelectorAll("*")) {
    if (!PLAIN_TAGS.has(element.tagName)) element.replaceWith(element.textContent);
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
  }
  return body.innerHTML;
}
