import { change, randomKey, type PastGame } from "../device/storage.svelte";
import { Problem } from "../notices.svelte";

const PATIENCE = 60_000;

export async function api<T>(path: string, method = "GET", body?: object): Promise<T> {
  let answer;
  try {
    const headers = { "content-type": "application/json" };
    const options = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) };
    const response = await fetch(`api/${path}`, options);
    answer = await (response.ok && path.endsWith(".csv") ? response.blob() : response.json());
  } catch {
    throw new Problem("problem.offline");
  }
  if (answer.type === "error") throw new Problem(answer.code, answer.values);
  return answer;
}

/** Every page of a list of games. */
export async function gamesAt(path: string): Promise<PastGame[]> {
  const games: PastGame[] = [];
  for (;;) {
    const page = await api<{ games: PastGame[] }>(`${path}?skip=${games.length}`);
    if (!page.games.length) return games;
    games.push(...page.games);
  }
}

const unsaved = randomKey();

/** What makes this device the same player when it comes back to a shared table. */
export const playerToken = () =>
  change(async ({ get, set }) => {
    const token = await get<string>("token");
    if (!token) set("token", unsaved);
    return token ?? unsaved;
  }).catch(() => unsaved);

/** A call that a guest can make too, as the holder of this device's token. */
export const asPlayer = async <T>(path: string, body: object = {}, method = "POST") =>
  api<T>(path, method, { ...body, token: await playerToken() });

export const qrCode = (link: string) => `api/qr?link=${encodeURIComponent(link)}`;
