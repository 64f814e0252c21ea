/** Part of the served site only: reloads when the game has changed, and says when it no longer compiles. */
export function setUp(): void {
  const note = Object.assign(document.createElement("p"), { className: "build-error", role: "alert" });
  new EventSource("changes").onmessage = ({ data }: MessageEvent<string>) => {
    const { version, error } = JSON.parse(data) as { version: string; error?: string };
    if (version !== document.documentElement.dataset["version"]) location.reload();
    note.textContent = error ?? "";
    if (error) document.documentElement.append(note);
    else note.remove();
  };
}
