// A link as a QR code and as text, and the field that takes one in.
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { usePad } from "../../ui/context.js";
import { Icon } from "../../ui/icon.js";
import { arrive } from "../arrive.js";
import { liveUrl } from "../live/hub.js";
import { useWords } from "./context.js";

/** What the largest QR code holds. */
const MAX_QR_BYTES = 2953;

function QrCode({ url }: { url: string }): VNode {
  const word = useWords();
  const code = useMemo(() => (url.length > MAX_QR_BYTES ? undefined : encode(url, { border: 4 })), [url]);
  if (!code) return <p class="hint">{word("tooLong")}</p>;
  const squares = code.data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg class="qr" role="img" aria-label={word("qrCode")} viewBox={`0 0 ${code.size} ${code.size}`}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** `write` gives the link's fragment, and is called again when one of `inputs` changes. */
export function LinkBox({ write, inputs }: { write: () => Promise<string>; inputs: unknown[] }): VNode {
  const { say } = usePad();
  const word = useWords();
  const [url, setUrl] = useState("");
  const [copied, setCopied] = useState<{ url: string; done: boolean }>();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    let wanted = true;
    void write().then((fragment) => wanted && setUrl(new URL(fragment, liveUrl ?? location.href).href));
    return () => void (wanted = false);
  }, inputs);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied({ url, done: true });
    } catch {
      // Only a secure page has a clipboard. The older command copies what is selected, anywhere.
      field.current?.select();
      setCopied({ url, done: document.execCommand("copy") });
    }
  }

  const done = copied?.url === url ? copied.done : undefined;
  return (
    <section>
      {url ? <QrCode url={url} /> : <div class="qr" />}
      <input
        ref={field}
        class="link"
        readOnly
        aria-label={word("link")}
        value={url}
        onFocus={() => field.current?.select()}
      />
      {done === false && <p role="alert">{word("copyByHand")}</p>}
      <div class="actions">
        <button class="button primary" aria-live="polite" onClick={() => void copy()}>
          {done && <Icon name="check" />}
          {say(done ? "linkCopied" : "copyLink")}
        </button>
        {"share" in navigator && (
          // Closing the system's share sheet rejects, and is no fault.
          <button class="button" onClick={() => void navigator.share({ url }).catch(() => {})}>
            <Icon name="share" />
            {say("share")}
          </button>
        )}
      </div>
    </section>
  );
}

/** A phone may open links in another browser than the one that holds the table, as it does for an installed app. */
export function PasteLink({ onOpen }: { onOpen: () => void }): VNode {
  const { session } = usePad();
  const word = useWords();
  const [text, setText] = useState("");
  function open(event: Event): void {
    event.preventDefault();
    const [fragment] = /#t?\d+\.\S*/.exec(text) ?? [];
    onOpen();
    if (fragment) void arrive(fragment, session);
    else session.notify("damagedLink");
  }
  return (
    <form class="paste" onSubmit={open}>
      <label>
        <small>{word("paste")}</small>
        <input class="link" required autoComplete="off" onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <button class="button">{word("open")}</button>
    </form>
  );
}
