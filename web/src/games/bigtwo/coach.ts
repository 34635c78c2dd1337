import type { TableState } from "../../../generated/messages";
import { t } from "../../i18n.svelte";
import { setName } from "./words";

export function coach(table: TableState, move: string): string {
  const view = table.bigtwo!;
  if (view.winner !== null) return t(view.winner === table.you ? "coach.won" : "coach.lost");
  if (!move) return t("coach.watch");
  const set = view.sets.find(({ cards }) => cards.toSorted().join() === move.split(" ").sort().join());
  if (!set) return t(view.sets.every(({ refusal }) => refusal) ? "coach.must-pass" : "coach.save");
  const values = { set: setName(set) };
  if (set.cards.length === view.hand.length) return t("coach.go-out", values);
  if (!view.history.length) return t("coach.open", values);
  if (!view.trick) return t(set.cards.length === 5 ? "coach.lead-five" : "coach.lead", values);
  return t(set.rank === "2" ? "coach.two" : "coach.follow", values);
}
