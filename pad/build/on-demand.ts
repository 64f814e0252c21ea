// A site that builds each game when it is first asked for, and so starts as soon with many games as with one.
import type { OutputFile } from "../../compiler/compile.js";
import type { Shell, Site } from "./site.js";

/** `build` gives the pieces of the game of that name. It is called for one game at a time, and again only if it failed. */
export function onDemand({ games, ...site }: Shell, build: (name: string) => Promise<readonly OutputFile[]>): Site {
  const built = new Map<string, Promise<readonly OutputFile[]>>();
  let idle: Promise<unknown> = Promise.resolve();
  function piecesOf(name: string): Promise<readonly OutputFile[]> {
    const known = built.get(name);
    if (known) return known;
    const pieces = idle.then(() => build(name));
    built.set(name, pieces);
    idle = pieces.catch(() => built.delete(name));
    return pieces;
  }
  return {
    ...site,
    async make(path) {
      const game = games.find(({ files }) => path.startsWith(files));
      return game && (await piecesOf(game.id.name)).find((piece) => game.files + piece.path === path);
    },
  };
}
