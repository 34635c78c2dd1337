// Files dropped on the page: a backup, a shared game, bots' games or hand histories.
import { strFromU8 } from "fflate";
import { importAll, readOwnFile } from "../device/backup";
import { ask } from "../device/ask";
import { addImported, keepPrizes } from "../device/imports";
import type { Skipped } from "../../generated/messages";
import { t } from "../i18n.svelte";
import { Problem } from "../notices.svelte";
import { go } from "../route.svelte";
import { textOf } from "../ui/files";
import { readRecords } from "./records";
import { pack } from "./sharing";
import { watch } from "./watching.svelte";

const MAX_MEGABYTES = 20;
const MAX_RECORD_MEGABYTES = 200;

export interface Imported {
  added: number;
  /** Games that were here already. */
  known?: number;
  skipped: Skipped[];
  /** What the device kept in place of the file's, and what was no game. */
  notes?: string[];
}

/** A shared game or a bot's is opened, and so has nothing to report. */
async function importOwn(file: Blob, name: string): Promise<Imported | undefined> {
  const found = file.size <= MAX_RECORD_MEGABYTES * 1e6 && readRecords(await textOf(file));
  if (found) return watch(name, found);
  const content = await readOwnFile(file);
  if (content.shared) return void go(`shared/${pack(content)}`);
  return { skipped: [], ...(await importAll(content)) };
}

export async function importFile(file: File): Promise<Imported | undefined> {
  // A backup may be ten times the size that Python takes. JSON may follow a pasted comment or code fence.
  const start = await textOf(file.slice(0, 200));
  if (!start.startsWith("PK") && /^[\s[]*\{\s*"/m.test(start)) return importOwn(file, file.name);
  if (file.size > MAX_MEGABYTES * 1e6) throw new Problem("import.too_large", { megabytes: MAX_MEGABYTES });
  const base64 = btoa(strFromU8(new Uint8Array(await file.arrayBuffer()), true));
  const { games, skipped, summaries, json } = await ask("import", { base64 });
  if (json) return importOwn(new Blob([json]), file.name);
  const added = await addImported(games, { name: file.name, time: Date.now() });
  await keepPrizes(
    summaries.filter(({ prizes }) => prizes.length),
    games.map(({ imported }) => imported!.tournament),
  );
  const notes = summaries.map(({ tournament, prizes }) =>
    t(prizes.length ? "data.summary" : "data.summary-unpaid", { tournament }),
  );
  return { added, known: games.length - added, skipped, notes: [...new Set(notes)].slice(0, 50) };
}
