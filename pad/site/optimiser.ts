// Runs in a worker, so that however long the best choices take to find, the page goes on answering.
import { optimise, type BestRequest } from "../model/best.js";
import type { Optimiser } from "../model/game.js";
import { problemOf } from "../model/scores.js";

export function serve(optimiser: Optimiser): void {
  onmessage = ({ data }: MessageEvent<BestRequest>) => {
    try {
      postMessage(optimise(optimiser, data));
    } catch (error) {
      postMessage(problemOf(error));
    }
  };
}
