// What passes between the guest and an account.
import { GUEST, personalKeys, plain, type Owner } from "../device/owners";
import { addDrills, addPuzzles, type Change, type Schedule } from "../device/storage.svelte";
import type { Profile } from "../../generated/messages";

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

/** Signing in takes along what was played as a guest. */
export async function adopt(changes: Change, account: Profile): Promise<void> {
  const taker = changes.as(account.id);
  for (const game of await changes.shelf.games(GUEST)) {
    if ((game.uploaded ?? account.name) !== account.name) continue;
    changes.removeGame(game);
    if (!(await taker.game(game.id))) taker.putGame(plain(game));
  }
  await moveValues(changes, GUEST, account.id, true);
}

/** A deleted account leaves the guest what was played on this device, to count again for the next one. */
export async function release(changes: Change, owner: Owner): Promise<void> {
  for (const game of await changes.shelf.games(owner)) {
    changes.removeGame(game);
    if (game.sync !== "copied") changes.as(GUEST).putGame(plain(game));
  }
  await moveValues(changes, owner, GUEST, false);
}
