/** A window key handler for shortcuts, which stay out of the way of fields, dialogs and the browser's own. */
export const shortcuts = (actions: Record<string, () => unknown>) => (event: KeyboardEvent) => {
  const typing = (event.target as HTMLElement).closest?.("input, select, dialog");
  if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat) {
    actions[event.key.toLowerCase()]?.();
  }
};
