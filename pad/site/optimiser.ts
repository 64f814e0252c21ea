// Runs in a worker, so that however long best choices or gains take to find, the page goes on answering.
import type { Mover } from "../../runtime/position/api.js";
import { gainsOf, optimise, type BestRequest, type GainsRequest } from "../model/optimise.js";
import type { Optimiser } from "../model/game.js";

export function serve(optimiser: Optimiser & Pick<Mover, "moves">): void {
  onmessage = ({ data }: MessageEvent<BestRequest | GainsRequest>) => {
    try {
      postMessage("candidates" in data ? gainsOf(optimiser, data) : optimise(optimiser, data));
    } catch (error) {
      // An error crosses to the page without its own keys.
      postMessage({ ...(error as object), message: (error as Error).message });
    }
  };
}
