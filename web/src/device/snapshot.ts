// A copy of Python's memory just after it has started, kept on the device so that the next start is quick.
const CACHE = "twobad-snapshot";
// The worker's name changes with every file that it loads, so each release has a snapshot of its own.
const key = () => `${self.location.href}.memory`;

// A plain-HTTP page has no `caches`, and a private window may refuse them.
export const findSnapshot = async () => self.caches?.match(key(), { cacheName: CACHE }).catch(() => {});
export const dropSnapshots = async () => self.caches?.delete(CACHE).catch(() => {});

const digest = async (memory: BufferSource) =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", memory)).join();

/** Running from damaged memory can crash the whole page. */
export async function checked(snapshot: Response): Promise<ArrayBuffer> {
  const memory = await snapshot.arrayBuffer();
  if ((await digest(memory)) !== snapshot.headers.get("etag")) throw new Error("The snapshot is damaged");
  return memory;
}

export async function keepSnapshot(take: () => Uint8Array): Promise<void> {
  if (!self.caches) return;
  const memory = take() as Uint8Array<ArrayBuffer>;
  const cache = await caches.open(CACHE);
  // Several copies of the app may share a host.
  const folder = new URL("./", key()).href;
  for (const { url } of await cache.keys()) if (url.startsWith(folder)) await cache.delete(url);
  await cache.put(key(), new Response(memory, { headers: { etag: await digest(memory) } }));
}
