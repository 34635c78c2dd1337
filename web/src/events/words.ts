import { variant } from "../games";
import type { EventRow, EventState, ListedEvent } from "../../generated/messages";
import { list, number, signed, t } from "../i18n.svelte";

export const kindText = ({ settings }: Pick<ListedEvent, "settings">) =>
  `${t(`game.${settings.game}`)} · ${variant(settings)}`;

export function stageText({ phase, blinds, round, plan, settings, standings }: EventState): string {
  if (phase !== "running") return t(`event.${phase}`);
  if (!blinds) return t("event.round", { round: Math.max(1, round), rounds: plan.rounds });
  const left = standings.filter(({ status }) => status === "in").length;
  const where = left <= settings.seats ? t("event.final-table") : t("event.left", { n: left });
  return `${where} · ${t("event.blinds", { small: blinds[0], big: blinds[1] })}`;
}

/** Who has won a finished event, and where the reader came. */
export function outcomeText({ standings, round, you }: EventState): string[] {
  if (!round) return [t("server.event-over")];
  const winners = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const own = standings.find(({ name }) => name === you);
  if (winners.length === 1 && own?.place === 1) return [t("event.you-won")];
  const won = t(winners.length > 1 ? "event.shared-by" : "event.won-by", { name: list(winners) });
  return own ? [won, t("event.your-place", { place: own.place, players: standings.length })] : [won];
}

export const statusText = ({ status, left }: EventRow) =>
  t(status === "out" ? "seat.out" : left ? "forfeit.left" : "forfeit.removed");

export const scoreText = ({ chips, versus, net }: EventRow) =>
  chips === null ? signed(versus ?? net) : number(chips);

export const scoreTitle = ({ blinds, plan }: EventState) =>
  t(blinds ? "scores.chips" : plan.same_deals ? "event.versus" : "scores.total");
