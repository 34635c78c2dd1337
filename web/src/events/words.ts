import { variant } from "../games";
import type { EventRow, EventState, ListedEvent } from "../../generated/messages";
import { number, signed, t } from "../i18n.svelte";

export const kindText = ({ settings }: ListedEvent) => `${t(`game.${settings.game}`)} · ${variant(settings)}`;

export function stageText({ phase, blinds, round, plan, standings, tables }: EventState): string {
  if (phase !== "running") return t(`event.${phase}`);
  if (!blinds) return t("event.round", { round: Math.max(1, round), rounds: plan.rounds });
  const left = standings.filter(({ status }) => status === "in").length;
  const where = tables === 1 ? t("event.final-table") : t("event.left", { n: left });
  return `${where} · ${t("event.blinds", { small: blinds[0], big: blinds[1] })}`;
}

export const scoreText = ({ chips, versus, net }: EventRow) =>
  chips === null ? signed(versus ?? net) : number(chips);

export const scoreTitle = ({ blinds, plan }: EventState) =>
  t(blinds ? "scores.chips" : plan.same_deals ? "event.versus" : "scores.total");
