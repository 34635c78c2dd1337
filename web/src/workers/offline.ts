// The service worker: keeps one whole release, and serves it with or without a network.
import python from "../../generated/python.json";
import "./push";

declare const self: ServiceWorkerGlobalScope;
declare const SIZES: Record<string, number>;
declare const RELEASE: string;

const sizes = SIZES;
const FILES = Object.keys(sizes);
// Several copies of the app may share a host, each under its own path.
const PREFIX = `twobad ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const address = (file: string) => new URL(file, self.registration.scope).href;
const isHashed = (url: string) => url.startsWith(address("assets/"));
// An earlier Master's weights are needed only to finish a saved deal, so a new device does without them.
const REPLACED = Object.values(python.weights).flatMap(({ file, replaced }) =>
  replaced ? `assets/${file}` : [],
);

/** A stored copy of these weights, found by the hash that ends their name, since releases name them apart. */
async function storedWeights(file: string): Promise<Response | undefined> {
  for (const name of (await caches.keys()).filter((name) => name.startsWith(PREFIX))) {
    const cache = await caches.open(name);
    const stored = (await cache.keys()).find(({ url }) => url.endsWith(file.slice(file.lastIndexOf("-"))));
    if (stored) return cache.match(stored);
  }
}

async function download(file: string): Promise<Response> {
  const url = address(file === "index.html" ? "./" : file);
  const kept = isHashed(url) && (await caches.match(url, { ignoreVary: true }));
  if (kept) return kept;
  for (const cache of isHashed(url) ? (["default", "reload"] as const) : (["reload"] as const)) {
    const response = await fetch(url, { cache });
    // The size tells a file from half of it, and from the front page that some hosts give for a missing one.
    const isWhole = !isHashed(url) || (await response.clone().blob()).size === sizes[file];
    if (response.ok && isWhole) return response;
  }
  throw new Error(`${file} is missing or cut short`);
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const store = async (file: string) => cache.put(address(file), await download(file));
  const isWeights = (file: string) => file.endsWith(".bin");
  await Promise.all(FILES.filter((file) => !isWeights(file)).map(store));
  await Promise.all(FILES.filter((file) => isWeights(file) && !REPLACED.includes(file)).map(store));
  for (const file of REPLACED) {
    const stored = await storedWeights(file);
    if (stored) await cache.put(address(file), stored);
  }
  // The front page has no hash in its name, so check that the host did not move on to another release.
  const page = await (await cache.match(address("index.html"), { ignoreVary: true }))!.text();
  const named = page.match(/assets\/[\w.-]+/g) ?? [];
  if (!named.every((file) => FILES.includes(file))) throw new Error("The release changed while it loaded");
}

async function activate(): Promise<void> {
  // The release before stays, for tabs that are still finishing a deal on it.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function keepReplaced(file: string): Promise<Response> {
  const response = (await storedWeights(file)) ?? (await download(file));
  await (await caches.open(CACHE)).put(address(file), response.clone());
  return response;
}

async function serve(request: Request, url: string): Promise<Response> {
  const replaced = REPLACED.find((file) => address(file) === url);
  if (replaced) return keepReplaced(replaced);
  const where = isHashed(url) ? {} : { cacheName: CACHE };
  return (await caches.match(url, { ...where, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const asked = event.request.url.replace(/[?#].*/, "");
  const url = asked === address("./") ? address("index.html") : asked;
  if (isHashed(url) || FILES.some((file) => address(file) === url)) {
    event.respondWith(serve(event.request, url));
  }
});
