// Sends an account's new games and puzzles to the server, and fetches a person's games from elsewhere.
import { plain, type Owner } from "../device/owners";
import {
  addGames,
  addPuzzles,
  change,
  read,
  storage,
  unsentGames,
  type PastGame,
} from "../device/storage.svelte";
import type { Arrivals, Solved, Ticket, UploadVerdict } from "../../generated/messages";
import { t } from "../i18n.svelte";
import { isProblem, isRefusal, toast } from "../notices.svelte";
import { api, asPlayer } from "./api";

const BATCH = 20;
type Verdicts = Record<string, UploadVerdict>;

// Each call names the account, in case another tab has changed the cookie.
async function send(owner: Owner, games: PastGame[]): Promise<Verdicts> {
  try {
    return (await api<{ verdicts: Verdicts }>(`games?account=${owner}`, "POST", { games })).verdicts;
  } catch (error) {
    // A game that the server cannot read must not hold back the rest.
    if (!isRefusal(error) && !isProblem(error, "server.too-deep")) throw error;
    const verdicts = {};
    for (const game of games.length > 1 ? games : []) Object.assign(verdicts, await send(owner, [game]));
    return verdicts;
  }
}

async function upload(owner: Owner): Promise<boolean> {
  // In the order of their counters, since the server takes one that is skipped for a loss.
  const games = (await unsentGames()).sort((a, b) => (a.ticket?.counter ?? -1) - (b.ticket?.counter ?? -1));
  for (let start = 0; start < games.length; start += BATCH) {
    const batch = games.slice(start, start + BATCH);
    const verdicts = await send(owner, batch.map(plain));
    await change(async ({ get, set, putGame }) => {
      const { key } = (await get<Ticket>("ticket")) ?? {};
      if (batch.some((game) => verdicts[game.id] === "foreign" && game.ticket?.key === key))
        set("ticket", undefined);
      for (const game of batch) putGame(game, "sent");
    }, owner);
  }
  return games.length > 0;
}

/** The server's check decides a game's points. Its ticket stays here, since the server keeps none. */
async function download(owner: Owner): Promise<void> {
  for (let more = true; more;) {
    const after = (await read<number>("copied")) ?? 0;
    const page = await api<Arrivals>(`games?account=${owner}&after=${after}`);
    more = page.more;
    if (!page.games.length) return;
    const uncounted = await change(async ({ game, putGame, get, set }) => {
      const known = await Promise.all(page.games.map(({ id }) => game(id)));
      let lost = 0;
      page.games.forEach((checked, index) => {
        const [own, { points, cards_left }] = [known[index], checked];
        if (!own) putGame(checked, "copied");
        else if (own.points !== points) putGame({ ...own, points, cards_left }, own.sync);
        lost += Math.max(0, (own?.points ?? 0) - points);
      });
      set("copied", page.last);
      if (lost) set("uncounted", lost + ((await get<number>("uncounted")) ?? 0));
      return lost;
    }, owner);
    if (uncounted) toast(t("account.uncounted", { n: uncounted }));
  }
}

/** Deals that were finished for someone who had left. The server drops each once it is told that it is kept. */
export async function collectMissed(owner: Owner): Promise<void> {
  const path = `missed-deals?account=${Math.max(0, owner)}`;
  for (let kept: string[] = []; ;) {
    const { games } = await asPlayer<{ games: PastGame[] }>(path, { kept });
    if (!games.length) return;
    await change((changes) => addGames(changes, games), owner);
    if (storage.trouble) return;
    kept = games.map(({ id }) => id);
  }
}

/** Tells whether anything was uploaded, which changes the account's standings. */
export async function exchange(owner: Owner): Promise<boolean> {
  const solved = (await read<number[]>("puzzles")) ?? [];
  const all = await api<Solved>(`puzzles?account=${owner}`, "POST", { solved });
  await change((changes) => addPuzzles(changes, all.solved), owner);
  try {
    return await upload(owner);
  } finally {
    await download(owner);
  }
}
