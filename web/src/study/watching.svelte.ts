// The file of bots' games that is open. It is kept only until the page is closed.
import { t } from "../i18n.svelte";
import { go } from "../route.svelte";
import type { Records, Saved } from "./records";
import { pack } from "./sharing";

const FIRST_SHOWN = 20;

class Watching {
  shown = $state(FIRST_SHOWN);
  file = $state.raw<Records & { name: string }>();
}
export const watching = new Watching();

/** A bot of one's own goes without its module's name. */
export const namesOf = ({ record, bots }: Saved) =>
  (record.hands as string[]).map(
    (_, seat) => bots?.[seat].replace(/^[\w.]+:/, "") || t("watch.seat", { seat }),
  );

/** Letters tell copies of one bot apart, since a number would read as its version. */
const lettered = (names: string[]) =>
  names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${String.fromCharCode(65 + seat)}`,
  );

/** The game is seen from the seat of the bot that is measured: the one with no copies, where there is one. */
export function routeTo(game: Saved): string {
  const { record, bots = [] } = game;
  const alone = bots.findIndex((bot) => bots.indexOf(bot) === bots.lastIndexOf(bot));
  const known = (record.hands as string[]).findIndex((hand) => !String(hand).includes("??"));
  const seat = Math.max(0, alone < 0 ? known : alone);
  return `shared/${pack({ shared: { record, seat, names: lettered(namesOf(game)), watched: true } })}`;
}

export function watch(name: string, found: Records): undefined {
  if (found.games.length === 1 && !found.damaged.length) go(routeTo(found.games[0]));
  else Object.assign(watching, { file: { name, ...found }, shown: FIRST_SHOWN });
}
