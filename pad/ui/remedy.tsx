// Points from a broken requirement to the setting that allows it.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { mends, otherSettings, withSetting, type Setting } from "../model/remedies.js";
import { areaOf, isEmpty } from "../model/sheet.js";
import { gameText, usePad, valueText } from "./context.js";

const PAUSE_MS = 200;

/** Each setting takes a scoring to try. So they are tried one by one, in a pause, and a tap waits for none of it. */
function useRemedy(): Setting | undefined {
  const pad = usePad();
  const { sheet, seat, round } = pad;
  const broken = isEmpty(areaOf(sheet, { owner: seat, round })) ? [] : (pad.score.explanation?.broken ?? []);
  const matter = JSON.stringify([seat, round, broken]);
  const [found, setFound] = useState<{ matter: string; setting: Setting }>();
  useEffect(() => {
    if (broken.length === 0 || pad.locked) return undefined;
    const settings = otherSettings(pad);
    function tryNext(): void {
      const setting = settings.shift();
      if (!setting) setFound(undefined);
      else if (mends(pad, seat, broken, setting)) setFound({ matter, setting });
      else timer = setTimeout(tryNext);
    }
    let timer = setTimeout(tryNext, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [sheet, matter]);
  return found?.matter === matter && !pad.locked ? found.setting : undefined;
}

/** A press chooses the setting. */
function Remedy({ setting }: { setting: Setting }): VNode {
  const pad = usePad();
  const { input, value } = setting;
  const text = pad.say("allowedBy", gameText(pad, input.name) + (value === true ? "" : `: ${valueText(pad, value)}`));
  if (!pad.may("shared")) return <span class="remedy">{text}</span>;
  return (
    <button class="remedy" onClick={() => pad.edit((now) => withSetting(now, pad.round, setting))}>
      <u>{text}</u>
    </button>
  );
}

/** The remedy if there is one, unless `quiet`. Otherwise its children. */
export function Allowed({ quiet, children }: { quiet?: boolean; children?: ComponentChildren }): VNode {
  const setting = useRemedy();
  return setting && !quiet ? <Remedy setting={setting} /> : <>{children}</>;
}
