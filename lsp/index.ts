// The language server. It needs only a connection and a way to read files, so it runs in a browser's worker too.
export type { Files } from "./files/store.js";
export { serve } from "./server.js";
