// Runs in a worker, so that however long the best choices take to find, the page goes on answering.
import { optimise, type BestRequest } from "../model/optimise.js";
import type { Optimiser } from "../model/game.js";

export function serve(optimiser: Optimiser): void {
  onmessage = ({ data }: MessageEvent<BestRequest>) => {
    try {
      postMessage(optimise(optimiser, data));
    } catch (error) {
      // An error crosses to the page without its own keys.
      postMessage({ ...(error as object), message: (error as Error).message });
    }
  };
}
