import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { writeLink } from "../storage/link.js";
import { usePad } from "../ui/context.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";

export function Share({ onClose }: { onClose: () => void }): VNode {
  const { say, sheet } = usePad();
  const [url, setUrl] = useState("");
  const [copied, setCopied] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => void writeLink(sheet).then((fragment) => setUrl(new URL(fragment, location.href).href)), [sheet]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // Only a secure page has a clipboard. Elsewhere the player copies what is selected.
      field.current?.select();
    }
  }

  return (
    <Dialog title={say("share")} onClose={onClose}>
      <p>{say("shareHint")}</p>
      <input
        ref={field}
        class="link"
        readOnly
        aria-label={say("share")}
        value={url}
        onFocus={() => field.current?.select()}
      />
      <div class="actions">
        <button class="button primary" aria-live="polite" onClick={() => void copy()}>
          {copied && <Icon name="check" />}
          {say(copied ? "linkCopied" : "copyLink")}
        </button>
        {"share" in navigator && (
          // Closing the system's share sheet rejects, and is no fault.
          <button class="button" onClick={() => void navigator.share({ url }).catch(() => {})}>
            <Icon name="share" />
            {say("share")}
          </button>
        )}
      </div>
    </Dialog>
  );
}
