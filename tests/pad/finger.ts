// Fingers on a phone's screen, and a player who paints a board with them.

/** Touches go to points of the screen, so whatever covers a thing, or has moved it, takes them in its place. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const finger = {
    touches: 0,
    /** The middle of what a selector finds. */
    async find(selector) {
      const middle = await page.evaluate((wanted) => {
        const box = document.querySelector(wanted)?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
      }, selector);
      return middle ?? page.waitForSelector(selector).then(() => finger.find(selector));
    },
    /** One finger goes down on the first of these points or selectors, and through the others. One alone is a tap. */
    async touch(...stops) {
      const [first, ...rest] = await Promise.all(
        stops.map(async (stop) => (Array.isArray(stop) ? stop : finger.find(stop))),
      );
      finger.touches++;
      await Promise.all([
        send("touchStart", first),
        ...rest.map((point) => send("touchMove", point)),
        send("touchEnd"),
      ]);
    },
    /** Two fingers, each from a point to a point. The first is already moving when the second comes down. */
    async pinch([a, b], [c, d]) {
      finger.touches += 2;
      await send("touchStart", [a[0] + 20, a[1]]);
      await send("touchMove", a);
      await send("touchStart", a, c);
      await send("touchMove", b, d);
      await send("touchEnd");
    },
  };
  return finger;
}

export const cell = (at) => `[data-at="${at}"]`;
export const brush = (name) => `.palette [aria-label="${name}"]`;

/** Paths through the cells, each going on from one to a neighbour for as long as it can. */
function strokesOver(cells, isHex) {
  const touching = ([x, y], [u, v]) =>
    Math.abs(x - u) + Math.abs(y - v) === 1 || (isHex && x - u === v - y && Math.abs(x - u) === 1);
  const left = [...cells];
  const strokes = [];
  while (left.length > 0) {
    const last = strokes.at(-1)?.at(-1);
    const next = last ? left.findIndex((at) => touching(at, last)) : -1;
    if (next < 0) strokes.push([left.shift()]);
    else strokes.at(-1).push(...left.splice(next, 1));
  }
  return strokes;
}

/** Enters a hand's entries brush by brush, an open board round the middle of its frame. */
export async function paint(finger, { game, cardName }, entries) {
  const isHex = game.grid.shape === "hex";
  const centre = (values) => (game.grid.columns ? 0 : Math.round((Math.min(...values) + Math.max(...values)) / 2));
  const down = centre(entries.map(({ at }) => at[1]));
  const across = centre(entries.map(({ at: [x, y] }) => x + (isHex ? (y - down) / 2 : 0)));
  const hosts = entries.map((entry) => ({ ...entry, at: [entry.at[0] - across, entry.at[1] - down] }));
  const attached = hosts.flatMap((host) =>
    game.slots.flatMap(({ name }) => (host[name] ?? []).map((id) => ({ id, at: host.at }))),
  );
  const cards = [...hosts, ...attached].sort((a, b) => Number(attached.includes(a)) - Number(attached.includes(b)));
  for (const id of new Set(cards.map((card) => card.id))) {
    const alike = cards.filter((card) => card.id === id).sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
    await finger.touch(brush(cardName(id)));
    const turned = alike.filter((card) => "turn" in card);
    for (const { at, turn } of turned) {
      // Towards the middle of the first habitat, and not exactly.
      const [[x, y], angle] = [await finger.find(cell(at)), ((turn + 1) * Math.PI) / 3 + 0.3];
      await finger.touch([x, y], [x + 26 * Math.cos(angle), y - 26 * Math.sin(angle)]);
    }
    const plain = alike.filter((card) => !turned.includes(card)).map(({ at }) => at);
    for (const stroke of strokesOver(plain, isHex)) await finger.touch(...stroke.map(cell));
  }
}
