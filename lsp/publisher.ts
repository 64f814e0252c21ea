// Sends the diagnostics soon after each change, and takes back those that no longer hold.
import type { ClientCapabilities, Connection, PublishDiagnosticsParams } from "vscode-languageserver";
import { grouped } from "../compiler/tree/group.js";
import { distinct, mistakesAround, shown, type Mistake } from "./features/diagnostics.js";
import type { Workspace } from "./games/workspace.js";

/** Time for a request that comes with an edit to be read, or for an answer to be sent, before a check holds it up. */
const GIVE_WAY_MS = 3;

const giveWay = (): Promise<void> => new Promise((resume) => setTimeout(resume, GIVE_WAY_MS));

/** Gives the function to call after a change, with the file that was opened or edited, if one was. */
export function publisher(connection: Connection, workspace: Workspace, client: ClientCapabilities) {
  let sent = new Map<string, PublishDiagnosticsParams | undefined>();
  let latest = 0;

  return async function publishSoon(changed?: string): Promise<void> {
    // An editor that opens a file anew has forgotten its diagnostics.
    if (changed !== undefined && sent.has(changed)) sent.set(changed, undefined);
    const turn = ++latest;
    await giveWay();
    if (turn !== latest) return;
    const parts = await workspace.openParts();
    const mistakes: Mistake[] = [];
    for (const part of parts) {
      await giveWay();
      if (turn !== latest) return;
      mistakes.push(...(await mistakesAround(part, workspace)));
    }
    if (turn !== latest) return;
    const byDocument = grouped(distinct(mistakes).map((mistake) => [mistake.document, shown(mistake, client)]));
    const next = new Map<string, PublishDiagnosticsParams>();
    for (const document of [...parts.map((part) => part.document), ...byDocument.keys()]) {
      const { clientUri: uri, opened } = document;
      next.set(uri, { uri, diagnostics: byDocument.get(document) ?? [], ...(opened && { version: opened.version }) });
    }
    for (const uri of sent.keys()) if (!next.has(uri)) void connection.sendDiagnostics({ uri, diagnostics: [] });
    for (const [uri, params] of next)
      if (JSON.stringify(params) !== JSON.stringify(sent.get(uri))) void connection.sendDiagnostics(params);
    sent = next;
  };
}
