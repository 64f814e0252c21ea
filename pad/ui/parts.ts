// The parts of the page that load apart. Each imports the rest of the page, so nothing else may import them.
import { loadRest } from "../site/later.js";

const afterRest = async <T>(part: Promise<T>): Promise<T> => (await Promise.all([part, loadRest()]))[0];

// A blank sheet shows these, so they count towards a first load.
export const loadBoard = () => import("./places/board.js");
export const loadForm = () => import("./form/index.js");
export const loadPaper = () => import("./paper/index.js");
export const loadRounds = () => import("./rounds/index.js");

export const loadExtras = () => afterRest(import("./extras/index.js"));
export const loadPlaying = () => afterRest(import("./playing.js"));
export const loadSharing = () => afterRest(import("../sharing/index.js"));
export const loadTableau = () => afterRest(import("./places/tableau.js"));

export type Paper = Awaited<ReturnType<typeof loadPaper>>;
export type Playing = Awaited<ReturnType<typeof loadPlaying>>;
