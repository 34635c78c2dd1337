import { tick } from "svelte";

/** Shortcuts stay out of the way of fields, dialogs and the browser's own. */
export const isShortcut = ({ target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) =>
  !(target as HTMLElement).closest?.("input, select, dialog") && !ctrlKey && !metaKey && !altKey && !repeat;

/** A key handler for the window. */
export const shortcuts = (actions: Record<string, () => unknown>) => (event: KeyboardEvent) =>
  isShortcut(event) && actions[event.key.toLowerCase()]?.();

/** After a hint, so that Enter follows it. */
export async function focusMainButton(): Promise<void> {
  await tick();
  document
    .querySelector<HTMLElement>(".controls .primary:not([aria-disabled=true])")
    ?.focus({ preventScroll: true });
}
