import { dealer, numbered, times } from "../dealing.js";

/** Routes with near numbers lie near on the map, so each of three players mostly builds in one part of it. */
export const deal = dealer(({ below, shuffled }) => {
  const routes = numbered("route", 37)
    .map((id, i) => ({ id, place: i + below(12) }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ id }) => id);
  const tickets = shuffled(numbered("ticket", 20));
  return {
    seats: times(3, () => ({
      cards: shuffled(routes.splice(0, 10 + below(3))),
      tickets: tickets.splice(0, 3 + below(3)),
    })),
  };
});
