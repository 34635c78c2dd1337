// Everything that the device keeps, as a file, and back.
import { GAME_NAMES, GAMES, loadGames } from "../games";
import type { BackupPart } from "../games/game";
import catalogue from "../../generated/catalogue.json";
import { t } from "../i18n.svelte";
import { Problem, toast } from "../notices.svelte";
import { synchronise } from "../online/account.svelte";
import { confirm } from "../ui/confirm.svelte";
import { download, textOf } from "../ui/files";
import { ask } from "./ask";
import { withDefaults } from "./choices.svelte";
import { addTrackerValues } from "./imports";
import { tableKey, type SavedTable } from "./saved";
import { plain } from "./owners";
import { preferences, TEXT_SIZES } from "./preferences.svelte";
import { addDrills, addGames, addPuzzles, allGames, change, FORMAT, read } from "./storage.svelte";
import type { Change, PastGame, Schedule } from "./storage.svelte";

const MAX_MEGABYTES = 200;
const tables = () => GAME_NAMES.map(tableKey);
const VALUES = {
  ...{ chips: 0, puzzles: [0], drills: {} },
  mergers: [{ name: "", into: "" }],
  prizes: [{ tournament: "", prizes: [0], finishers: [""] }],
};
const modelsOf = (parts: BackupPart[]): object =>
  Object.assign({}, VALUES, ...parts.map(({ models }) => models));

async function gameParts(): Promise<BackupPart[]> {
  const modules = await Promise.all(GAME_NAMES.flatMap((name) => GAMES[name].backup?.() ?? []));
  return modules.map((module) => module.default);
}

export async function exportAll(): Promise<void> {
  if (!(await synchronise())) toast(t("data.partial"));
  const values: Record<string, unknown> = {};
  const keys = ["preferences", ...Object.keys(modelsOf(await gameParts())), ...tables()];
  for (const key of keys) values[key] = await read(key);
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
  isLike(game.imported?.file ?? { name: "", time: 0 }, { name: "", time: 0 }) &&
  Math.abs(game.imported?.file?.time ?? 0) < 1e14 &&
  Math.abs(game.time) < 1e14 &&
  ["bots", "friends", "imported"].includes(game.source) &&
  GAME_NAMES.includes(game.settings.game);

/** A file that twobad wrote: a backup, or one shared game. */
export async function readOwnFile(file: Blob) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Problem("file.too-large", { most: MAX_MEGABYTES });
  const content = await textOf(file)
    .then(JSON.parse)
    .catch(() => Promise.reject(new Problem("file.damaged")));
  if (content?.app !== "twobad" || !Number.isInteger(content.format)) throw new Problem("file.foreign");
  if (content.format > FORMAT) throw new Problem("file.newer");
  return content;
}

type Values = Record<string, unknown> & { chips?: number; puzzles?: number[]; drills?: Schedule };

function checkShapes(values: Values, games: PastGame[], models: object): void {
  const preferences = withDefaults({ arranged: [""], muted: [""] });
  const isSound =
    Array.isArray(games) &&
    isLike(values, { preferences }, { partly: true }) &&
    Object.entries(models).every(([key, model]) => !(key in values) || isLike(values[key], model)) &&
    isLike(Object.values(values.drills ?? {}), [{ streak: 0, due: 0 }]);
  if (!isSound) throw new Problem("file.damaged");
  const { game, order, pace, textSize } = { ...preferences, ...(values.preferences as object) };
  const isKnown = GAME_NAMES.includes(game) && TEXT_SIZES.includes(textSize);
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
}

/** Returns a note for each thing that the device keeps in place of the file's. */
async function addValues(changes: Change, values: Values): Promise<string[]> {
  const { get, set } = changes;
  const notes = [];
  const chips = await get<number>("chips");
  const keepsChips = chips !== undefined && (values.chips ?? chips) !== chips;
  if (keepsChips) notes.push(t("data.chips-kept", { chips, other: values.chips! }));
  else if (values.chips !== undefined) set("chips", values.chips);

  for (const key of tables().filter((key) => values[key])) {
    const [own, { stamp, state, forfeit }] = [await get<SavedTable>(key), values[key] as SavedTable];
    const game = t(`game.${state.settings.game}`);
    // Its deal has ended since, or playing on would bring its old stack back.
    const isStale = (forfeit && (await changes.game(forfeit.id))) || (state.settings.ante && keepsChips);
    if (own && own.stamp !== stamp) notes.push(t("data.table-kept", { game }));
    else if (!own && isStale) notes.push(t("data.table-stale", { game }));
    else if (!own) set(key, values[key]);
  }

  await addPuzzles(changes, (values.puzzles ?? []).filter(isPuzzle));
  await addDrills(changes, values.drills);
  await addTrackerValues(changes, values);
  return notes;
}

async function offerPreferences(stored: unknown): Promise<string[]> {
  const theirs = withDefaults(stored as object);
  if (
    !stored ||
    JSON.stringify(theirs) === JSON.stringify(withDefaults(JSON.parse(JSON.stringify(preferences))))
  )
    return [];
  const question = { title: t("data.settings"), text: t("data.settings-about"), yes: t("data.settings-yes") };
  if (!(await confirm({ ...question, no: t("data.settings-no") }))) return [t("data.settings-kept")];
  Object.assign(preferences, theirs);
  return [t("data.settings-taken")];
}

/** Adds a backup to what is here, all of it or none. Nothing is replaced unasked. */
export async function importAll({ values, games }: { values: Values; games: PastGame[] }) {
  const parts = await gameParts();
  checkShapes(values, games, modelsOf(parts));
  await workOut(values);
  for (const part of parts) await part.workOut(values);
  const outcome = await change(async (changes) => {
    const notes = await addValues(changes, values);
    for (const part of parts) notes.push(...(await part.add(changes, values)));
    return { notes, added: await addGames(changes, games.map(plain)) };
  });
  await loadGames();
  outcome.notes.push(...(await offerPreferences(values.preferences)));
  return { ...outcome, known: games.length - outcome.added };
}
