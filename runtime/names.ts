// The folding of the names of players and teams. The score pad takes it from here.

/** Names and teams are typed by hand, so `Red`, `red ` and `red.` are one, and an empty one is none. */
export const nameKey = (name = ""): string =>
  name
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/(.)\.$/, "$1");
