import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "../styles/dialogs.css";
import { closeOnBack } from "./back.js";
import { useSay } from "./context.js";
import { IconButton } from "./icon.js";

interface DialogProps {
  readonly title: string;
  readonly kind?: string;
  readonly onClose: () => void;
  /** What stays in view above and below the part that scrolls. */
  readonly top?: ComponentChildren;
  readonly footer?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The browser's own modal dialog, which keeps the focus in and closes on Escape. Back closes it too. */
export function Dialog({ title, kind, onClose, top, footer, children }: DialogProps): VNode {
  const say = useSay();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => closeOnBack(() => element.current?.close()), []);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const cover = (): unknown =>
      document.documentElement.classList.toggle("covered", !!document.querySelector("dialog"));
    cover();
    element.current?.showModal();
    return () =>
      queueMicrotask(() => {
        cover();
        (opener?.isConnected ? opener : document.getElementById("add"))?.focus({ preventScroll: true });
      });
  }, []);

  return (
    <dialog
      ref={element}
      class={kind}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <header>
        <h2 tabIndex={-1} autofocus>
          {title}
        </h2>
        <IconButton icon="close" label={say("close")} onClick={onClose} />
      </header>
      {top}
      <div class="scroll">{children}</div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
