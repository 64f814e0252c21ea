// The parts of the page that load apart. Each imports the rest of the page, so nothing else may import them.
export const loadExtras = () => import("./extras/index.js");
export const loadPlaces = () => import("./places/index.js");
export const loadScores = () => import("./scores/index.js");
export const loadRounds = () => import("./rounds/index.js");
