// A tap is never taken for a button that has only just appeared. `theme.css` has the rules that these set off.
import type { Attachment } from "svelte/attachments";

const DOUBLE_TAP = 400;
const CONTROLS = "button, a, label, input, select, summary";

/** Whether a tap on no control is the second half of a double tap. */
export const isEcho = () => document.documentElement.dataset.settling === "control";

/**
 * For a moment after each tap, only the controls that were in sight at that tap take another.
 * One that has since slid under the finger counts as new.
 */
export function guardTaps(): void {
  const root = document.documentElement;
  let known: Element[] = [];
  let timer: ReturnType<typeof setTimeout>;
  let watcher: MutationObserver | undefined;

  function settle() {
    watcher?.disconnect();
    clearTimeout(timer);
    for (const control of known) control.removeAttribute("data-known");
    delete root.dataset.settling;
  }

  function tapped({ target, detail, x, y }: MouseEvent) {
    const control = (target as Element).closest(CONTROLS);
    if (!detail || (!control && isEcho())) return; // a key press, or the second tap itself
    settle();
    known = [...((target as Element).closest("dialog") ?? root).querySelectorAll(CONTROLS)];
    for (const control of known) control.setAttribute("data-known", "");
    root.dataset.settling = control ? "control" : "elsewhere";
    const covered = document.elementsFromPoint(x, y);
    watcher = new MutationObserver(() => {
      const under = document.elementFromPoint(x, y)?.closest(CONTROLS);
      if (under && under !== control && !covered.includes(under)) under.removeAttribute("data-known");
    });
    watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
    timer = setTimeout(settle, DOUBLE_TAP);
  }

  addEventListener("click", tapped, { capture: true });
}

/** For buttons that the game itself puts under a finger. They take taps, and `then` the focus, after `ms`. */
export const arming =
  (ms: number, then?: (element: HTMLElement) => void): Attachment<HTMLElement> =>
  (element) => {
    element.dataset.arming = "";
    const timer = setTimeout(() => {
      delete element.dataset.arming;
      then?.(element);
    }, ms);
    return () => {
      clearTimeout(timer);
      delete element.dataset.arming;
    };
  };
