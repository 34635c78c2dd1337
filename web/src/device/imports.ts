// Imported hands on the device: the imports that added them, their heroes and their tournaments' prizes.
import type { ImportedFile, Merger, PastGame, Prizes } from "../../generated/messages";
import { ask } from "./ask";
import { addGames, change, newestGames, read, type Change } from "./storage.svelte";

export const importedGames = () => newestGames("imported", 0, Infinity);
/** The hands of earlier releases count as one import. */
export const importKey = (file?: ImportedFile) => (file ? `${file.time} ${file.name}` : "");
/** Two heroes who sat at one table each keep their own view of a hand. */
export const isSecondView = ({ id }: PastGame) => id.includes("~");
const secondId = ({ id, imported }: PastGame) => `${id}~${imported!.hero}`;

export const addImported = (games: PastGame[], file: ImportedFile) =>
  change(async (changes) => {
    const viewed = new Map<string, number | null | undefined>();
    const kept = await Promise.all(games.map(({ id }) => changes.game(id)));
    const seconds = await Promise.all(games.map((game) => changes.game(secondId(game))));
    const own = games.map((game, index) => {
      const { hero } = game.imported!;
      if (!viewed.has(game.id)) viewed.set(game.id, (kept[index] ?? game).imported?.hero);
      const isFirst = !seconds[index] && (hero === null || hero === viewed.get(game.id));
      const id = isFirst ? game.id : secondId(game);
      return { ...game, id, imported: { ...game.imported!, file } };
    });
    return addGames(changes, own.reverse()); // of two with one id, the file's first stays
  });

/** Takes what `twobad import` has kept, but for the imports that were deleted here. */
export const copyImported = (games: PastGame[]) =>
  change(async (changes) => {
    const deleted = (await changes.get<string[]>("deleted-imports")) ?? [];
    const wanted = games.filter(({ imported }) => !deleted.includes(importKey(imported?.file)));
    const entered = new Set((await changes.get<Prizes[]>("prizes"))?.map(({ tournament }) => tournament));
    for (const game of wanted.filter(({ record }) => record!.payouts)) {
      const kept = entered.has(game.imported!.tournament!) ? undefined : await changes.game(game.id);
      if (kept && `${kept.record!.payouts ?? ""}` !== `${game.record!.payouts}`)
        changes.putGame({ ...kept, record: game.record });
    }
    await addGames(changes, wanted);
  });

export async function deleteImport(key: string): Promise<void> {
  const games = (await importedGames()).filter(({ imported }) => importKey(imported?.file) === key);
  await change(async ({ get, set, removeGame }) => {
    games.forEach(removeGame);
    set("deleted-imports", [...((await get<string[]>("deleted-imports")) ?? []), key]);
  });
}

export const readPrizes = async () => (await read<Prizes[]>("prizes")) ?? [];
const beside = <T>(first: T[], others: T[], key: (one: T) => string) => [
  ...first,
  ...others.filter((other) => !first.some((one) => key(one) === key(other))),
];

/** Keeps these prizes, and puts those of the `changed` tournaments into their final tables' records. */
export async function keepPrizes(given: Prizes[], changed: unknown[] = []): Promise<void> {
  const all = beside(given, await readPrizes(), ({ tournament }) => tournament);
  const wanted = all.filter((known) => given.includes(known) || changed.includes(known.tournament));
  if (!wanted.length) return;
  const [games, updated] = [await importedGames(), [] as PastGame[]];
  for (const known of wanted) {
    const own = games.filter(({ imported }) => imported?.tournament === known.tournament);
    const hands = own.map(({ names, record }) => ({ names, stacks: record!.stacks as number[] }));
    for (const [index, payouts] of (await ask("payouts", { hands, known })).entries())
      if (`${own[index].record!.payouts ?? ""}` !== `${payouts}`)
        updated.push({ ...own[index], record: { ...own[index].record, payouts } });
  }
  await change(({ set, putGame }) => {
    set("prizes", all);
    for (const game of updated) putGame(game);
  });
}

/** Notes a backup's prizes beside this device's, and its merged heroes if there are none here. */
export async function addTrackerValues({ get, set }: Change, values: Record<string, unknown>): Promise<void> {
  const { prizes, mergers } = values as { prizes?: Prizes[]; mergers?: Merger[] };
  if (prizes)
    set(
      "prizes",
      beside((await get<Prizes[]>("prizes")) ?? [], prizes, (it) => it.tournament),
    );
  if (mergers && !(await get<Merger[]>("mergers"))?.length) set("mergers", mergers);
}
