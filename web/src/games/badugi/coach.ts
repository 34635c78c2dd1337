import type { TableState } from "../../../generated/messages";
import { t } from "../../i18n.svelte";
import { handName, moveText } from "./words";

export function coach(table: TableState, move: string): string {
  const view = table.badugi!;
  if (view.stage === "over") return t(view.pots[0].hand ? "coach.hand-over" : "coach.folded");
  if (!move) return t("coach.draw-counts");
  const { playing } = view.hand!;
  const values = { move: moveText(move), hand: handName(playing) };
  if (view.stage === "showdown") return t("coach.showdown", values);
  if (view.stage === "drawing") return t(move === "pat" ? "coach.pat" : "coach.discard", values);
  return t(!view.round ? "coach.goal" : playing.length === 4 ? "coach.made" : "coach.bet", values);
}
