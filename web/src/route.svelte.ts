// Screens live after the # sign, so that any static host and any sub-path can serve them.
const read = () => location.hash.replace(/^#\/?/, "").split("/");

let parts = $state.raw(read());
addEventListener("hashchange", () => {
  parts = read();
  scrollTo(0, 0);
});

export const route = () => parts;
export const go = (path: string) => void (location.hash = `#/${path}`);
export const linkTo = (path: string) => `${location.origin}${location.pathname}#/${path}`;
export const hasServer = document.querySelector<HTMLMetaElement>("[name=twobad-server]")?.content === "yes";

export function replaceRoute(path: string): void {
  history.replaceState(history.state, "", `#/${path}`);
  parts = read();
}
