// Everything that the device keeps, as a file, and back.
import { GAME_NAMES } from "../games";
import catalogue from "../generated/catalogue.json";
import { t } from "../i18n.svelte";
import { Problem, toast } from "../notices.svelte";
import { synchronise } from "../online/account.svelte";
import { download, textOf } from "../ui/files";
import { ask } from "./ask";
import { loadPreferences, withDefaults } from "./preferences.svelte";
import { tableKey, type SavedTable } from "./saved";
import { plain } from "./owners";
import { addGames, addPuzzles, allGames, change, FORMAT, read, type PastGame } from "./storage.svelte";

const MAX_MEGABYTES = 200;
const tables = () => GAME_NAMES.map(tableKey);
const portable = () => ["preferences", "chips", "puzzles", "house-rules", "pad", "drills", ...tables()];

export async function exportAll(): Promise<void> {
  if (!(await synchronise())) toast(t("data.partial"));
  const values: Record<string, unknown> = {};
  for (const key of portable()) values[key] = await read(key);
  const games = (await allGames()).map(plain);
  const content = JSON.stringify({ app: "twobad", format: FORMAT, values, games });
  download(`twobad-${new Date().toISOString().slice(0, 10)}.json`, content);
}

/** Whether each part of `value` has the type of that part of `model`. */
function isLike(value: unknown, model: unknown, { partly = false } = {}): boolean {
  if (Array.isArray(model))
    return Array.isArray(value) && value.every((item) => !model.length || isLike(item, model[0]));
  if (typeof model !== "object") return typeof value === typeof model;
  if (typeof value !== "object" || !value) return false;
  const parts = value as Record<string, unknown>;
  return Object.entries(model!).every(
    ([key, part]) => (partly && !(key in parts)) || isLike(parts[key], part, { partly }),
  );
}

const isPuzzle = (number: number) => Number.isInteger(number) && number > 0 && number <= catalogue.puzzles;

const GAME = {
  id: "",
  time: 0,
  seat: 0,
  names: [""],
  result: 0,
  points: 0,
  cards_left: 0,
  won: false,
  hinted: false,
};

const isGame = (game: PastGame) =>
  isLike(game, { ...GAME, bots: [], settings: { seats: 0 } }) &&
  (game.source !== "imported" || isLike(game.imported, { unit: { symbol: "", decimals: 0 } })) &&
  Math.abs(game.time) < 1e14 &&
  ["bots", "friends", "imported"].includes(game.source) &&
  GAME_NAMES.includes(game.settings.game);

/** A file that twobad wrote: a backup, or one shared game. */
export async function readOwnFile(file: File) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Problem("file.too-large", { most: MAX_MEGABYTES });
  const content = await textOf(file)
    .then(JSON.parse)
    .catch(() => Promise.reject(new Problem("file.damaged")));
  if (content?.app !== "twobad" || !Number.isInteger(content.format)) throw new Problem("file.foreign");
  if (content.format > FORMAT) throw new Problem("file.newer");
  return content;
}

/** Adds a backup to what is here, all of it or none. Nothing here is replaced but the preferences. */
export async function importAll({ values, games }: { values: Record<string, unknown>; games: PastGame[] }) {
  const model = { preferences: withDefaults({ arranged: [""], muted: [""] }), chips: 0, puzzles: [0] };
  if (!Array.isArray(games) || !isLike(values, model, { partly: true })) throw new Problem("file.damaged");
  const { game, friends, order, pace } = withDefaults(values.preferences as object);
  const isKnown = [game, friends.game].every((name) => GAME_NAMES.includes(name));
  if (!isKnown || !/^(rank|suit|hand) (slow|normal|fast)$/.test(`${order} ${pace}`))
    throw new Problem("file.damaged");
  const bad = games.findIndex((game) => !isGame(game));
  if (bad >= 0) throw new Problem("file.bad-game", { number: bad + 1 });
  for (const key of tables().filter((key) => values[key])) {
    const saved = values[key] as SavedTable;
    const table = { settings: saved.state?.settings, events: saved.events };
    saved.state = (await ask("look", { table })).state;
  }
  const outcome = await change(async (changes) => {
    const { get, set } = changes;
    const chips = await get<number>("chips");
    const notes = [];
    if (chips !== undefined && (values.chips ?? chips) !== chips)
      notes.push(t("data.chips-kept", { chips, other: values.chips as number }));
    for (const key of ["chips", ...tables()].filter((key) => values[key] !== undefined)) {
      const own = await get<SavedTable>(key);
      if (own === undefined) set(key, values[key]);
      else if (own.stamp !== (values[key] as SavedTable).stamp)
        notes.push(t("data.table-kept", { game: t(`game.${own.state.settings.game}`) }));
    }
    if (values.preferences) set("preferences", values.preferences);
    const solved = (values.puzzles as number[] | undefined) ?? [];
    await addPuzzles(changes, solved.filter(isPuzzle));
    return { added: await addGames(changes, games.map(plain)), notes };
  });
  await loadPreferences();
  return outcome;
}
