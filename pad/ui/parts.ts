// The parts of the page that load apart. Each imports the rest of the page, so nothing else may import them.
export const loadExtras = () => import("./extras/index.js");
export const loadForm = () => import("./form/index.js");
export const loadPaper = () => import("./paper/index.js");
export const loadPlaces = () => import("./places/index.js");
export const loadPlaying = () => import("./playing.js");
export const loadRounds = () => import("./rounds/index.js");

export type Form = Awaited<ReturnType<typeof loadForm>>;
export type Playing = Awaited<ReturnType<typeof loadPlaying>>;
