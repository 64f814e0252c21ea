// An editor for each text file of a draft, all served by one language server.
import { hoverTooltips, LSPClient, serverCompletion, type Transport } from "@codemirror/lsp-client";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { PublishDiagnosticsParams } from "vscode-languageserver";
import { resolve } from "../../lsp/files/uris.js";
import type { Draft } from "../model/draft.js";
import { Refusal } from "../model/files.js";
import type { LanguageStart } from "../workers/language.js";
import { startWorker } from "../workers/start.js";
import { fetchColours } from "./colours.js";
import { PROBLEM_CAPABILITIES, showProblems, type Problem } from "./problems.js";
import { extensionsFor, sanitizeHTML } from "./setup.js";

export interface EditorEvents {
  /** A draft that is in no folder yet gets one that is named as its `id`. */
  readonly isInFolder: boolean;
  readonly onEdit: (path: string, text: string) => void;
  readonly onProblems: (path: string, problems: readonly Problem[]) => void;
  /** The file must be in view when this returns. */
  readonly onShow: (path: string) => void;
  readonly onError: (error: unknown) => void;
}

const SYNC_MS = 200;

/** The first answer waits for the server to load. */
const TIMEOUT_MS = 120_000;

/** Marks a change that the draft has already. */
const fromDraft = Annotation.define<true>();

function transportOver(port: MessagePort): Transport {
  return {
    send: (message) => port.postMessage(JSON.parse(message)),
    subscribe: (handler) => void (port.onmessage = ({ data }) => handler(JSON.stringify(data))),
    unsubscribe: () => void (port.onmessage = null),
  };
}

/** One change that leaves alone what the texts begin and end with, and so the cursor and the scrolling. */
function changeBetween(old: string, text: string): { from: number; to: number; insert: string } {
  const most = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (tail < most - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

export class Editors {
  readonly views = new Map<string, EditorView>();
  readonly #texts = new Map<string, string>();
  readonly #paths: ReadonlyMap<string, string>;
  readonly #events: EditorEvents;
  readonly #client: LSPClient;
  readonly #worker: Worker;
  #sync = 0;

  constructor({ name, game, files }: Draft, events: EditorEvents) {
    const folder = `file:///games/${encodeURIComponent(name)}`;
    this.#paths = new Map(files.map(({ path }) => [resolve(folder, path), path]));
    this.#events = events;
    const isNameFree = !events.isInFolder && game === "game.json";
    this.#client = new LSPClient({
      timeout: TIMEOUT_MS,
      sanitizeHTML,
      extensions: [serverCompletion(), hoverTooltips(), { clientCapabilities: PROBLEM_CAPABILITIES }],
      notificationHandlers: {
        "textDocument/publishDiagnostics": (_, params: PublishDiagnosticsParams) => {
          const diagnostics = params.diagnostics.filter(({ code }) => !isNameFree || code !== "id-differs");
          this.#receive({ ...params, diagnostics }).catch(events.onError);
          return true;
        },
      },
    });
    this.#client.workspace.displayFile = (uri) => Promise.resolve(this.show(this.#paths.get(uri) ?? game));

    const { worker, failed } = startWorker("language");
    failed.catch(events.onError);
    const { port1, port2 } = new MessageChannel();
    const workbooks = files.filter(({ text }) => text === undefined);
    const start: LanguageStart = {
      port: port2,
      workbooks: new Map(workbooks.map(({ path, saved }) => [resolve(folder, path), saved!])),
    };
    (this.#worker = worker).postMessage(start, [port2]);

    for (const file of files) {
      const { path, text } = file;
      if (text === undefined) continue;
      const extensions = [
        extensionsFor(file),
        this.#guard(path),
        this.#client.plugin(resolve(folder, path)),
        this.#watcher(path),
      ];
      this.views.set(path, new EditorView({ doc: text, extensions }));
      this.#texts.set(path, text);
    }
    this.#client.connect(transportOver(port1));
  }

  /** By itself `readOnly` stops only typing. A rename or a fix would make a change that cannot be saved or undone. */
  #guard(path: string) {
    return EditorState.changeFilter.of((change) => {
      if (!change.docChanged || !change.startState.readOnly || change.annotation(fromDraft)) return true;
      this.#events.onError(new Refusal(`${path} lies outside the game's folder. Make that change in it yourself.`));
      return false;
    });
  }

  #watcher(path: string) {
    return EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged) return;
      clearTimeout(this.#sync);
      this.#sync = window.setTimeout(() => this.#client.sync(), SYNC_MS);
      this.#texts.set(path, state.doc.toString());
      if (!transactions.some((each) => each.annotation(fromDraft))) this.#events.onEdit(path, this.#texts.get(path)!);
    });
  }

  async #receive(params: PublishDiagnosticsParams): Promise<void> {
    const path = this.#paths.get(params.uri);
    const problems = await showProblems(this.#client, params, this.#events.onError);
    if (path === undefined || !problems) return;
    this.#events.onProblems(path, problems);
    const view = this.views.get(path);
    if (view) await fetchColours(view);
  }

  show(path: string): EditorView | null {
    this.#events.onShow(path);
    const view = this.views.get(path);
    view?.focus();
    return view ?? null;
  }

  /** Takes in the changes that were not typed here. Each can be undone. */
  follow({ files }: Draft): void {
    for (const { path, text } of files) {
      const old = this.#texts.get(path);
      if (text !== undefined && old !== undefined && text !== old)
        this.views.get(path)?.dispatch({ changes: changeBetween(old, text), annotations: fromDraft.of(true) });
    }
  }

  destroy(): void {
    clearTimeout(this.#sync);
    for (const view of this.views.values()) view.destroy();
    this.#client.disconnect();
    this.#worker.terminate();
  }
}
