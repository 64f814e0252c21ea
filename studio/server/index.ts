// What the command needs, in Node.
export { GameFolder } from "./folder.js";
export { serveStudio } from "./server.js";
export { isOfStudio, studioFiles } from "./site.js";
