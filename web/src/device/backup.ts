// Everything that the device keeps, as a file, and back.
import { GAME_NAMES } from "../games";
import { areAlike } from "../games/bigtwo/choices";
import type { Named } from "../games/bigtwo/named.svelte";
import { totalsOf, type Pad } from "../games/bigtwo/pad/pad.svelte";
import catalogue from "../generated/catalogue.json";
import { t } from "../i18n.svelte";
import { Problem, toast } from "../notices.svelte";
import { synchronise } from "../online/account.svelte";
import { download, textOf } from "../ui/files";
import { ask } from "./ask";
import { loadPreferences, withDefaults } from "./preferences.svelte";
import { tableKey, type SavedTable } from "./saved";
import { plain } from "./owners";
import { addDrills, addGames, addPuzzles, allGames, change, FORMAT, read } from "./storage.svelte";
import type { Change, PastGame, Schedule } from "./storage.svelte";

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

const VALUES = {
  chips: 0,
  puzzles: [0],
  "house-rules": [{ name: "", rules: {} }],
  pad: { names: [""], preset: "", rules: {}, deals: [], ended: false, stamp: "" },
  drills: {},
};

type Values = Record<string, unknown> & {
  chips?: number;
  puzzles?: number[];
  "house-rules"?: Named[];
  pad?: Pad;
  drills?: Schedule;
};

function checkShapes(values: Values, games: PastGame[]): void {
  const preferences = withDefaults({ arranged: [""], muted: [""] });
  const isSound =
    Array.isArray(games) &&
    isLike(values, { preferences }, { partly: true }) &&
    Object.entries(VALUES).every(([key, model]) => !(key in values) || isLike(values[key], model)) &&
    isLike(Object.values(values.drills ?? {}), [{ streak: 0, due: 0 }]);
  if (!isSound) throw new Problem("file.damaged");
  const { game, friends, order, pace } = withDefaults(values.preferences as object);
  const isKnown = [game, friends.game].every((name) => GAME_NAMES.includes(name));
  if (!isKnown || !/^(rank|suit|hand) (slow|normal|fast)$/.test(`${order} ${pace}`))
    throw new Problem("file.damaged");
  const bad = games.findIndex((game) => !isGame(game));
  if (bad >= 0) throw new Problem("file.bad-game", { number: bad + 1 });
}

/** Python refuses what breaks the rules, and its figures replace the file's. */
async function workOut(values: Values): Promise<void> {
  for (const key of tables().filter((key) => values[key])) {
    const saved = values[key] as SavedTable;
    const table = { settings: saved.state?.settings, events: saved.events };
    saved.state = (await ask("look", { table })).state;
  }
  for (const named of values["house-rules"] ?? []) named.rules = await ask("rules", { rules: named.rules });
  if (values.pad) values.pad.totals = await totalsOf(values.pad);
}

/** Returns a note for each thing that the device keeps in place of the file's. */
async function addValues(changes: Change, values: Values): Promise<string[]> {
  const { get, set } = changes;
  const notes = [];
  const [chips, pad] = [await get<number>("chips"), await get<Pad>("pad")];
  const keepsChips = chips !== undefined && (values.chips ?? chips) !== chips;
  if (keepsChips) notes.push(t("data.chips-kept", { chips, other: values.chips! }));
  else if (values.chips !== undefined) set("chips", values.chips);
  if (pad && (values.pad ?? pad).stamp !== pad.stamp) notes.push(t("data.pad-kept"));
  else if (values.pad && !pad) set("pad", values.pad);

  for (const key of tables().filter((key) => values[key])) {
    const [own, { stamp, state, forfeit }] = [await get<SavedTable>(key), values[key] as SavedTable];
    const game = t(`game.${state.settings.game}`);
    // Its deal has ended since, or playing on would bring its old stack back.
    const isStale = (forfeit && (await changes.game(forfeit.id))) || (state.settings.ante && keepsChips);
    if (own && own.stamp !== stamp) notes.push(t("data.table-kept", { game }));
    else if (!own && isStale) notes.push(t("data.table-stale", { game }));
    else if (!own) set(key, values[key]);
  }

  const named = (await get<Named[]>("house-rules")) ?? [];
  for (const { name, rules } of values["house-rules"] ?? []) {
    const own = named.find((one) => one.name === name);
    if (!own) named.push({ name, rules });
    else if (!areAlike(own.rules, rules)) notes.push(t("data.rules-kept", { name }));
  }
  if (named.length) set("house-rules", named);

  if (values.preferences) set("preferences", values.preferences);
  await addPuzzles(changes, (values.puzzles ?? []).filter(isPuzzle));
  await addDrills(changes, values.drills);
  return notes;
}

/** Adds a backup to what is here, all of it or none. Nothing here is replaced but the preferences. */
export async function importAll({ values, games }: { values: Values; games: PastGame[] }) {
  checkShapes(values, games);
  await workOut(values);
  const outcome = await change(async (changes) => ({
    notes: await addValues(changes, values),
    added: await addGames(changes, games.map(plain)),
  }));
  await loadPreferences();
  return { ...outcome, known: games.length - outcome.added };
}
