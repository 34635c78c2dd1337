// A player's own mistakes, which come back at growing intervals until they are played rightly.
import { ask } from "../device/ask";
import { change, read, type PastGame, type Schedule } from "../device/storage.svelte";
import type { GameName, Judgement, Spot } from "../../generated/messages";
import { examinedHands, studiesOf, type Watcher } from "./studies";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
/** The wait after so many right answers in a row. After one more, the drill is learnt. */
const WAITS = [10 * MINUTE, DAY, 3 * DAY, 10 * DAY];

export interface Drill {
  key: string;
  game: PastGame;
  index: number;
  habit: string;
  cost: number;
}

export function drillsIn(studied: { game: PastGame; found: Judgement | null }[]): Drill[] {
  const drills = studied.flatMap(({ game, found }) =>
    (found?.mistakes ?? []).map((mistake) => ({ ...mistake, game, key: `${game.id} ${mistake.index}` })),
  );
  return drills.filter(({ drill }) => drill).sort((a, b) => b.cost - a.cost);
}

/** Those that have come round again go first, and then new ones, the costliest first. */
export async function dueAmong(drills: Drill[]): Promise<Drill[]> {
  const schedule = (await read<Schedule>("drills")) ?? {};
  const isDue = ({ key }: Drill) => schedule[key]?.streak < WAITS.length && schedule[key].due <= Date.now();
  return [...drills.filter(isDue), ...drills.filter(({ key }) => !schedule[key])];
}

/** `source` is a game's name or `imported`. */
export async function drillsOf(source: string, watcher: Watcher): Promise<Drill[]> {
  if (source !== "imported") return drillsIn(await studiesOf(source as GameName, watcher));
  return drillsIn((await examinedHands(watcher)).map(({ game, found }) => ({ game, found: found.study })));
}

export async function drillsOfOne(game: PastGame): Promise<Drill[]> {
  const deals = [{ record: game.record, seat: game.seat }];
  return drillsIn([{ game, found: (await ask("study", { game: game.settings.game, deals })).found[0] }]);
}

/** Whether play-outs bear the mistake out. One that they do not is put away as if it were learnt. */
export async function isConfirmed({ key, game, index }: Drill, { record, seat }: Spot): Promise<boolean> {
  const { right } = await ask("mark", { record, seat, move: (game.record!.moves as string[])[index] });
  if (right)
    await change(async ({ get, set }) =>
      set("drills", { ...(await get<Schedule>("drills")), [key]: { streak: WAITS.length, due: 0 } }),
    );
  return !right;
}

/** A right answer given before its time does not lengthen the wait. */
export const noteAnswer = (key: string, right: boolean) =>
  change(async ({ get, set }) => {
    const schedule = (await get<Schedule>("drills")) ?? {};
    if (right && schedule[key]?.due > Date.now()) return;
    const streak = right ? (schedule[key]?.streak ?? 0) + 1 : 0;
    set("drills", { ...schedule, [key]: { streak, due: Date.now() + (WAITS[streak] ?? 0) } });
  });
