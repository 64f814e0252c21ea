// The score pad. `tanteo pad` bundles it with a call to `start`.
import { render } from "preact";
import { readShelf } from "./site/shelf.js";
import { openSession, type Session } from "./storage/session.js";
import { browserDisk } from "./storage/settings.js";
import { App } from "./ui/app.js";
import { watchBack } from "./ui/back.js";
import { loadPlaying, loadSharing } from "./ui/parts.js";

export async function start(shelf = readShelf()): Promise<Session> {
  const disk = browserDisk();
  const session = await openSession(disk, shelf, async (...link) => (await loadSharing()).arrive(...link));
  watchBack();
  // A failure is reported when the part is wanted.
  const warmUp = (): void => void loadPlaying().catch(() => {});
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, warmUp, { once: true });
  // A browser also reports a move when the page is drawn under a mouse that rests.
  onpointermove = ({ movementX, movementY }) => {
    if (!movementX && !movementY) return;
    onpointermove = null;
    warmUp();
  };
  if (session.store.sheet) warmUp();
  document.body.replaceChildren();
  render(<App disk={disk} session={session} />, document.body);
  return session;
}
