// A copy of Python's memory just after it has started, kept on the device so that the next start is quick.
// Several copies of the app may share a host, each in its own folder.
const CACHE = `twobad-snapshot ${import.meta.url.replace(/[^/]*$/, "")}`;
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
  // A new cache, since Safari may lose what is put in one that a closing page was writing to.
  await dropSnapshots();
  const cache = await caches.open(CACHE);
  await cache.put(key(), new Response(memory, { headers: { etag: await digest(memory) } }));
}
