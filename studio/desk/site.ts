// What the page asks of the site that it came from.
import { Refusal, unpack, type DraftFile } from "../model/files.js";
import { FOLDER_URL, type Change, type PackedGame } from "../model/packed.js";

const NO_SERVER = "The game's folder cannot be reached. Run tanteo studio for it again. Your draft is kept here.";

export async function fetchStart(url: string): Promise<PackedGame> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Refusal("That game could not be fetched. Check your connection and try again.");
  return (await response.json()) as PackedGame;
}

/** The game's own files, through `tanteo studio`. */
export class Folder {
  readonly #url: string;
  #last: { stamp: string; game: Omit<PackedGame, "files">; files: DraftFile[] } | undefined;

  /** It is named in each request, since the same port may later serve another game. */
  constructor(folder: string) {
    this.#url = `${FOLDER_URL}?${new URLSearchParams({ of: folder }).toString()}`;
  }

  async #ask(request: RequestInit, expected: number): Promise<Response> {
    const response = await fetch(this.#url, request).catch(() => undefined);
    if (!response || response.status === 404) throw new Refusal(NO_SERVER);
    if (!response.ok && response.status !== expected) throw new Refusal(await response.text());
    return response;
  }

  async read(): Promise<Omit<PackedGame, "files"> & { files: readonly DraftFile[] }> {
    const response = await this.#ask({ headers: { "if-none-match": this.#last?.stamp ?? "" } }, 304);
    if (response.ok || !this.#last) {
      const { files, ...game } = (await response.json()) as PackedGame;
      this.#last = { stamp: response.headers.get("etag") ?? "", game, files: files.map(unpack) };
    }
    return { ...this.#last.game, files: this.#last.files };
  }

  /** False, with nothing written, if a file has changed elsewhere. */
  async write(changes: readonly Change[]): Promise<boolean> {
    return (await this.#ask({ method: "PUT", body: JSON.stringify(changes) }, 409)).ok;
  }
}
