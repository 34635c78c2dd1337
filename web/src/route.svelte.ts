// Screens live after the # sign, so that any static host and any sub-path can serve them.
import { tick } from "svelte";

const read = () => location.hash.replace(/^#\/?/, "").split("/");

/** What a screen leaves behind in its entry of the browser's history. */
interface Visit {
  place?: object;
  scroll?: number;
}
const visits = new Map<string, Visit>();

/** `depth` counts the app's own entries up to this one. */
function enter(depth: number): { id: string; depth: number } {
  const entry = history.state?.entry ?? { id: `${Date.now()} ${performance.now()}`, depth };
  history.replaceState({ ...history.state, entry }, "");
  if (!visits.has(entry.id)) visits.set(entry.id, {});
  return entry;
}

let entry = enter(0);
let parts = $state.raw(read());
history.scrollRestoration = "manual";
addEventListener("hashchange", () => {
  visits.get(entry.id)!.scroll = scrollY;
  entry = enter(entry.depth + 1);
  parts = read();
  scrollTo(0, 0);
  restoreScroll();
});

export const route = () => parts;
/** A part of a route as it was before encoding. A mistyped one stays as it is, and so names nothing. */
export function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
export const go = (path: string) => void (location.hash = `#/${path}`);
/** Goes where some work leads, unless the player has gone elsewhere meanwhile. */
export async function goAfter(work: Promise<string | false>): Promise<void> {
  const [from, path] = [parts, await work];
  if (from === parts && path !== false) go(path);
}
/** To the screen that led here, or to the first one for someone who came by a link. */
export const goBack = () => (entry.depth ? history.back() : go(""));
export const linkTo = (path: string) => `${location.origin}${location.pathname}#/${path}`;
export const hasServer = document.querySelector<HTMLMetaElement>("[name=twobad-server]")?.content === "yes";

export function replaceRoute(path: string): void {
  history.replaceState(history.state, "", `#/${path}`);
  parts = read();
  visits.set(entry.id, {});
}

/** A screen's state, as Back will find it again. */
export function remembered<T extends object>(initial: T): T {
  const fresh = $state(initial);
  return (visits.get(entry.id)!.place ??= fresh) as T;
}

/** A screen whose content comes late calls this again when it has come. */
export function restoreScroll(): void {
  const { scroll } = visits.get(entry.id)!;
  if (scroll) void tick().then(() => scrollTo(0, scroll));
}
