// All that a sheet needs once there is something on it. A first visit loads it at the first touch or key.
import "../styles/cards.css";
import "./picker/tiles.css";
import "./scores/scores.css";

export { provisional } from "../model/provisional.js";
export { unfitValues } from "../model/unfit.js";
export { BestButton } from "./best.js";
export { Excess } from "./excess.js";
export { Names } from "./names.js";
export { Naming } from "./paper/naming.js";
export { TablePrompts } from "./paper/warnings.js";
export { Picker } from "./picker/picker.js";
export { faultsOf } from "./prompts.js";
export { Allowed } from "./remedy.js";
export { Afterwards, WinningTotal } from "./scores/afterwards.js";
export { Doubts } from "./scores/doubts-dialog.js";
export { tryTo } from "./scores/doubts.js";
export { Correcting, Finished, RulesChanged } from "./scores/finish.js";
export { Onwards, RoundTable } from "./scores/rounds.js";
export { Standings } from "./scores/standings.js";
export { Asking } from "./seat/asking.js";
export { CardRows, isAsked } from "./seat/card-row.js";
export { Details } from "./seat/details.js";
export { Hand, Rules } from "./seat/lists.js";
export { Prompts, Strays } from "./warnings.js";
