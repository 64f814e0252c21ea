// A draft as one download.
import { zipSync } from "fflate";
import { fileAt, keyOf, type Draft } from "./draft.js";
import { bytesOf, exists } from "./files.js";

/** A game's folder must be named as its `id`. Without one, the title says more than the name that it began with. */
export function folderNameOf(draft: Draft): string {
  const file = fileAt(draft, draft.game);
  const name = keyOf(file, "id") ?? keyOf(file, "game")?.toLowerCase().replace(/\s+/g, "-") ?? draft.name;
  return name.replace(/[\p{C}<>:"/\\|?*]+/gu, "-").replace(/^[. ]+|[. ]+$/g, "") || "game";
}

/** No path in it leads out of the place where it is unpacked. */
export function zipOf(draft: Draft): Uint8Array {
  const folder = folderNameOf(draft);
  const entries = draft.files.filter(exists).map((file) => {
    const steps = [folder];
    for (const step of file.path.split("/")) {
      if (step === "..") steps.pop();
      else if (step !== "") steps.push(step.replaceAll(":", ""));
    }
    return [steps.join("/"), bytesOf(file)] as const;
  });
  return zipSync(Object.fromEntries(entries));
}
