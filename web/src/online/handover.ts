// What passes from one person on this device to another.
import { GUEST, personalKeys, plain, type Owner } from "../device/owners";
import { addDrills, addPuzzles, type Change, type Schedule } from "../device/storage.svelte";
import type { Session } from "../../generated/messages";

/** Where both have a table or chips, each keeps their own. A key for ranked deals never serves two. */
async function moveValues(changes: Change, from: Owner, to: Owner, keepsRest: boolean): Promise<void> {
  const [giver, taker] = [changes.as(from), changes.as(to)];
  await addPuzzles(taker, (await giver.get<number[]>("puzzles")) ?? []);
  await addDrills(taker, await giver.get<Schedule>("drills"));
  for (const key of personalKeys(await changes.shelf.keys(), from)) {
    const isPlay = /^(table\.|chips|ticket)/.test(key);
    const moves = isPlay && (await taker.get(key)) === undefined;
    if (moves) taker.set(key, await giver.get(key));
    if (moves || !keepsRest || !isPlay || key === "ticket") giver.set(key, undefined);
  }
}

const ownerIn = ({ account, guest }: Session) => account?.id ?? guest ?? GUEST;

/** A game that the first release uploaded to one account is never another's. */
const freeGames = async ({ shelf }: Change, guest: Owner, name?: string) =>
  (await shelf.games(guest)).filter((game) => (game.uploaded ?? name) === name);

/** What the device's own guest could hand over. */
export async function belongings(changes: Change, name?: string) {
  const games = (await freeGames(changes, GUEST, name)).length;
  const keys = personalKeys(await changes.shelf.keys(), GUEST);
  return { games, hasAny: games > 0 || keys.some((key) => /^(table\.|chips|puzzles|drills)/.test(key)) };
}

/** Makes a guest's games those of the person whom `answer` names. */
export async function adopt(changes: Change, guest: Owner, answer: Session): Promise<void> {
  const owner = ownerIn(answer);
  if (owner === guest) return;
  const taker = changes.as(owner);
  for (const game of await freeGames(changes, guest, answer.account?.name)) {
    changes.removeGame(game);
    if (!(await taker.game(game.id))) taker.putGame(plain(game));
  }
  await moveValues(changes, guest, owner, true);
}

/** The same for each guest who played here by a link, and has since become that person. */
export async function gather(changes: Change, answer: Session): Promise<void> {
  for (const guest of answer.former ?? []) await adopt(changes, guest, answer);
}

/** Erases a deleted account's data. If it `keeps` what was played on this device, that becomes the guest's. */
export async function release(changes: Change, owner: Owner, keeps: boolean): Promise<void> {
  for (const game of await changes.shelf.games(owner)) {
    changes.removeGame(game);
    if (keeps && game.sync !== "copied") changes.as(GUEST).putGame(plain(game));
  }
  if (keeps) return moveValues(changes, owner, GUEST, false);
  for (const key of personalKeys(await changes.shelf.keys(), owner)) changes.as(owner).set(key, undefined);
}
