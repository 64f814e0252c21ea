// A link as QR codes and as text, and the field that takes one in.
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { usePad, useSay } from "../../ui/context.js";
import { Icon } from "../../ui/icon.js";
import { piecesOf } from "../links.js";
import { Button } from "./button.js";
import { liveUrl, phoneOf, useWords } from "./context.js";

const urlOf = (fragment: string): string => new URL(fragment, liveUrl ?? location.href).href;

function QrCodes({ fragment }: { fragment: string }): VNode {
  const word = useWords();
  const [turns, setTurns] = useState(0);
  const pieces = piecesOf(fragment);
  const piece = pieces[turns % pieces.length];
  const code = useMemo(() => piece && encode(urlOf(piece), { border: 4 }), [piece]);
  if (!code) return <p class="hint">{word("tooLong")}</p>;
  const squares = code.data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <>
      <svg class="qr" role="img" aria-label={word("qrCode")} viewBox={`0 0 ${code.size} ${code.size}`}>
        <path d={squares.join("")} />
      </svg>
      {pieces.length > 1 && (
        <Button
          text={word("nextCode", (turns % pieces.length) + 1, pieces.length)}
          onClick={() => setTurns(turns + 1)}
        />
      )}
    </>
  );
}

export function CopyLink({ url }: { url: string }): VNode {
  const [say, word] = [useSay(), useWords()];
  const [copied, setCopied] = useState<{ url: string; done: boolean }>();
  const field = useRef<HTMLInputElement>(null);
  const select = (): void => field.current?.select();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied({ url, done: true });
    } catch {
      // Only a secure page has a clipboard. The older command copies what is selected, anywhere.
      select();
      setCopied({ url, done: document.execCommand("copy") });
    }
  }

  const done = copied?.url === url ? copied.done : undefined;
  return (
    <>
      <input ref={field} class="link" readOnly aria-label={word("link")} value={url} onFocus={select} />
      {done === false && <p role="alert">{word("copyByHand")}</p>}
      <div class="actions">
        <button class="button primary" aria-live="polite" onClick={() => void copy()}>
          {done && <Icon name="check" />}
          {say(done ? "linkCopied" : "copyLink")}
        </button>
        {/* Closing the system's share sheet rejects, and is no fault. */}
        {"share" in navigator && (
          <Button text={say("share")} onClick={() => void navigator.share({ url }).catch(() => {})} />
        )}
      </div>
    </>
  );
}

/** `write` gives the fragment of the link, and that of the code if it is another. It is called again when `of` changes. */
export function LinkBox({ hint, write, of }: { hint: string; write: () => Promise<string>[]; of: unknown[] }): VNode {
  const [[link, code = link], setFragments] = useState<string[]>([]);
  useEffect(() => {
    let wanted = true;
    void Promise.all(write()).then((fragments) => wanted && setFragments(fragments));
    return () => void (wanted = false);
  }, of);
  return (
    <section>
      <p>{hint}</p>
      {code ? <QrCodes key={code} fragment={code} /> : <div class="qr" />}
      <CopyLink url={link ? urlOf(link) : ""} />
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
    const [fragment] = /#[tp]?\d[\w-]*\.\S*/.exec(text) ?? [];
    onOpen();
    if (fragment) void phoneOf(session).arrive(fragment);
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
