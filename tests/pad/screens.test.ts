// The pad in a real browser, hosted under a sub-path and a strict content security policy. One browser and one site of
// all the games serve every suite, and each game is built once, when it is first opened. Those about publishing add
// small sites of their own.
import { describe } from "vitest";
import { bundledGame, hasShared, readJson, sharedPath } from "../support/paths.js";
import { garden } from "./boards.js";
import { noBrowser, useBrowser } from "./browser.js";
import { aviary, comeback, guild, orchard, tricks } from "./orchard.js";
import { accessibility } from "./screens/accessibility.js";
import { asking } from "./screens/asking.js";
import { boards } from "./screens/boards.js";
import { choosing } from "./screens/choosing.js";
import { entering, SHAPED_GAMES } from "./screens/entering.js";
import { finding } from "./screens/finding.js";
import { finishing } from "./screens/finishing.js";
import { loading } from "./screens/loading.js";
import { picking } from "./screens/picking.js";
import { places } from "./screens/places.js";
import { playing } from "./screens/playing.js";
import { publishing } from "./screens/publishing.js";
import { saving } from "./screens/saving.js";
import { WRITTEN_GAMES, writing } from "./screens/writing.js";

const BUNDLED = [
  "fantasy-realms",
  "everdell",
  "faraway",
  "sushi-go",
  "azul",
  "cascadia",
  "kingdomino",
  ...SHAPED_GAMES,
  ...WRITTEN_GAMES,
];
const CATALOG = hasShared ? ["everdell", "fantasy-realms"] : [];

describe.skipIf(noBrowser("the score pad's tests in a browser"))("the score pad", () => {
  const web = useBrowser(() => ({
    orchard,
    guild,
    aviary,
    comeback,
    garden,
    tricks: { ...tricks, inputs: { ...tricks.inputs, wind: { per: "table", min: -50, max: 50, default: 0 } } },
    ...Object.fromEntries(BUNDLED.map((name) => [name, bundledGame(name)])),
    ...Object.fromEntries(
      CATALOG.map((name) => [`catalog-${name}`, readJson(sharedPath(`catalog/${name.replace("-", "_")}.json`))]),
    ),
  }));
  const suites = {
    finding,
    loading,
    playing,
    picking,
    choosing,
    entering,
    places,
    boards,
    writing,
    asking,
    finishing,
    saving,
    publishing,
    accessibility,
  };
  for (const [name, suite] of Object.entries(suites)) describe(name, () => suite(web));
});
