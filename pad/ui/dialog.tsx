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
  /** Shows it in another way than the browser's, and gives what undoes that. */
  readonly show?: (dialog: HTMLDialogElement) => () => void;
}

/** What opened the dialog that has just gone. One that follows it at once gives the focus back there. */
let lastOpener: Element | null | undefined;

let locks = 0;

/** Keeps the page from scrolling until the function that this gives is called. */
export function lockPage(): () => void {
  const count = (step: number): void => void document.documentElement.classList.toggle("covered", (locks += step) > 0);
  count(1);
  return () => count(-1);
}

function showModal(dialog: HTMLDialogElement): () => void {
  const unlock = lockPage();
  dialog.showModal();
  return unlock;
}

/** A modal dialog, which keeps the focus in and closes on Escape. Back closes it too. */
export function Dialog({ title, kind, onClose, top, footer, children, show = showModal }: DialogProps): VNode {
  const say = useSay();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => closeOnBack(() => element.current?.close()), []);
  useLayoutEffect(() => {
    const opener = (lastOpener ?? document.activeElement) as HTMLElement | null;
    lastOpener = undefined;
    const undo = show(element.current as HTMLDialogElement);
    return () => {
      undo();
      lastOpener = opener;
      queueMicrotask(() => {
        if (lastOpener !== opener) return;
        lastOpener = undefined;
        (opener?.isConnected ? opener : document.getElementById("add"))?.focus({ preventScroll: true });
      });
    };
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
