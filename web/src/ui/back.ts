// Back closes the sheet that is on top, and leaves the screen only when none is open.
const open: (() => void)[] = [];
let current = history.state;

function addEntry(): void {
  if (!history.state?.sheet) history.pushState({ ...history.state, sheet: true }, "");
  current = history.state;
}

// A sheet that is closed by hand leaves its entry behind, since taking it off would race with a link in the sheet.
addEventListener("popstate", () => {
  const hasLeftSheet =
    current?.sheet && !history.state?.sheet && history.state?.entry?.id === current.entry?.id;
  current = history.state;
  if (!hasLeftSheet) return;
  if (!open.length) return history.back();
  if (open.length > 1) addEntry();
  open.at(-1)!();
});

/** Returns what to call when the sheet has gone. */
export function closeOnBack(close: () => void): () => void {
  addEntry();
  open.push(close);
  return () => void open.splice(open.indexOf(close), 1);
}
