import { redialling } from "./redial.js";

/** Part of the served site only: reloads when the game has changed, and says when it no longer compiles. */
export function setUp(): void {
  const note = Object.assign(document.createElement("p"), { className: "build-error", role: "alert" });
  const changes = redialling("changes", location.href);
  changes.onmessage = ({ data }: MessageEvent<string>) => {
    const { version, error } = JSON.parse(data) as { version?: string; error?: string };
    // A server with too many connections answers with a refusal instead.
    if (version === undefined) return;
    if (version !== document.documentElement.dataset["version"]) location.reload();
    note.textContent = error ?? "";
    if (error) document.body.before(note);
    else note.remove();
  };
}
