import { dealer, numbered, times } from "../dealing.js";

export const deal = dealer(({ below, shuffled }) => {
  const plots = shuffled(numbered("plot", 72));
  const errands = shuffled(numbered("errand", 10));
  return {
    seats: times(3, () => ({
      cards: plots.splice(0, 17 + below(4)),
      tracks: shuffled(numbered("track", 20)).slice(0, 6 + below(4)),
      errands: errands.splice(0, 3),
    })),
  };
});
