// Who is signed in, and the upload of their games whenever there is a network.
import { freshTicket } from "../device/saved";
import { allGames, change, read, storage, write, type PastGame } from "../device/storage.svelte";
import type { Profile, Session, Ticket } from "../generated/messages";
import { isProblem, isRefusal } from "../notices.svelte";
import { hasServer } from "../route.svelte";
import { api, gamesAt } from "./api";

const BATCH = 20;
const RETRY = 60_000;

export const session = $state({ account: null as Profile | null, uploads: 0 });

/** A call that answers with the account, or with none. */
export async function accountCall(path: string, method = "GET", body?: object): Promise<void> {
  const before = session.account;
  const { account } = await api<Session>(path, method, body);
  session.account = account;
  await change(({ set }) => {
    set("account", account);
    // A key belongs to one account, so whoever plays here next needs another.
    if (before && before.id !== account?.id) set("ticket", freshTicket());
  });
}

async function send(games: PastGame[]): Promise<Record<string, string>> {
  try {
    return (await api<{ verdicts: Record<string, string> }>("games", "POST", { games })).verdicts;
  } catch (error) {
    // A game that the server cannot read must not hold back the rest.
    if (!isRefusal(error) && !isProblem(error, "server.too-deep")) throw error;
    const verdicts = {};
    for (const game of games.length > 1 ? games : []) Object.assign(verdicts, await send([game]));
    return verdicts;
  }
}

async function uploadAll(): Promise<void> {
  // In the order of their counters, since the server takes one that is skipped for a loss.
  const games = (await allGames())
    .filter((game) => !game.uploaded && game.source !== "imported")
    .sort((a, b) => (a.ticket?.counter ?? -1) - (b.ticket?.counter ?? -1));
  for (let start = 0; start < games.length && session.account; start += BATCH) {
    const batch = games.slice(start, start + BATCH);
    const { name } = session.account;
    const verdicts = await send(batch);
    await change(async ({ get, set, putGame }) => {
      const { key } = (await get<Ticket>("ticket")) ?? {};
      if (batch.some((game) => verdicts[game.id] === "foreign" && game.ticket?.key === key))
        set("ticket", freshTicket());
      for (const game of batch) putGame({ ...game, uploaded: name });
    });
  }
  if (games.length) {
    await accountCall("account");
    session.uploads += 1;
  }
}

let queue = Promise.resolve();
let timer: ReturnType<typeof setTimeout>;

function upload(): void {
  clearTimeout(timer);
  if (!session.account || !navigator.onLine) return;
  queue = queue.then(uploadAll).catch((error) => {
    if (isProblem(error, "server.signed-out")) void write("account", (session.account = null));
    else timer = setTimeout(upload, RETRY);
  });
}

export async function keepInSync(): Promise<void> {
  if (!hasServer) return;
  session.account = (await read<Profile>("account")) ?? null;
  addEventListener("online", upload);
  $effect.root(() => {
    $effect(() => void (storage.revision, upload()));
  });
}

/** The account's games from every device. */
export const accountGames = async () => (session.account ? gamesAt("games") : []);
