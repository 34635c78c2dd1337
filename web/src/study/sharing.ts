// A finished game as a link or a file. It holds only what its player saw.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { ask } from "../device/ask";
import { FORMAT } from "../device/storage.svelte";
import type { ImportedFacts, Requests } from "../../generated/messages";
import { Problem } from "../notices.svelte";
import { session } from "../online/account.svelte";

const MAX_BYTES = 64 * 1024;

export type Reviewed = Requests["share"] & {
  names: string[];
  /** Among the past games. */
  id?: string;
  imported?: ImportedFacts;
  shared?: boolean;
  /** A bot's game, shown with every hand and every seat's moves. */
  watched?: boolean;
  /** A club's deal that the reader had no seat in. */
  spectated?: boolean;
};

/** What is shown of an imported hand, and not its table or its number. A link may hold anything. */
function facts(imported?: ImportedFacts): ImportedFacts | undefined {
  const { unit, hero = 0, net, pots, rake } = imported ?? {};
  if (typeof unit?.symbol !== "string" || ![0, 2].includes(unit.decimals)) return;
  const symbol = unit.symbol.slice(0, 8);
  return { unit: { symbol, decimals: unit.decimals }, hero, net, pots, rake: Number(rake) || undefined };
}

export async function shareable({ record, seat, names: given, imported }: Reviewed) {
  const names = given.map((name, other) => (other === seat && !name ? (session.account?.name ?? "") : name));
  return {
    app: "twobad",
    format: FORMAT,
    shared: { record: await ask("share", { record, seat }), seat, names, imported: facts(imported) },
  };
}

export function pack(content: object): string {
  const bytes = deflateSync(strToU8(JSON.stringify(content)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpack(text: string): Reviewed {
  let content;
  try {
    const bytes = strToU8(atob(text.slice(0, MAX_BYTES).replaceAll("-", "+").replaceAll("_", "/")), true);
    content = JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MAX_BYTES) })));
  } catch {
    throw new Problem("review.bad-link");
  }
  if (content?.format > FORMAT) throw new Problem("file.newer");
  const { record, seat, names, imported, watched } = content?.shared ?? {};
  if (!Array.isArray(record?.moves) || !Array.isArray(names)) throw new Problem("review.bad-link");
  return {
    record,
    seat,
    names: names.map((name) => String(name).slice(0, 40)),
    imported: facts(imported),
    watched: !!watched,
  };
}
