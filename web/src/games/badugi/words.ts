import type { BadugiStep, Pot, TableState } from "../../../generated/messages";
import { list, money, percent, rankText, t } from "../../i18n.svelte";
import { playedByYou, playerName, sentences } from "../../table/words";

export const handName = (playing: string[]) =>
  t(`badugi.size-${playing.length}`, { ranks: playing.map((card) => rankText(card[0])).join("-") });

export const stepText = ({ action, amount }: Pick<BadugiStep, "action" | "amount">) =>
  t(`action.${action}`, { n: action === "discard" ? amount : money(amount) });

/** A move's text, such as `raise 18` or `discard Kc Qd`, in the player's language. */
export function moveText(move: string): string {
  const [action, ...rest] = move.split(" ");
  if (action === "discard") return t("badugi.discard-cards", { cards: rest.join(" ") });
  return action === "call" ? t("did.call") : stepText({ action, amount: Number(rest[0]) });
}

export const potName = (index: number, pots: number) =>
  pots === 1 ? t("pot.only") : index ? t("pot.side", { number: index }) : t("pot.main");

export function awardText(table: TableState, pot: Pot): string {
  const names = pot.chairs.map((chair) => playerName(table, chair));
  const key = names.length > 1 ? "pot.split" : playedByYou(table, pot.chairs[0]) ? "pot.you-win" : "pot.wins";
  return t(key, { name: list(names), chips: money(pot.amount) });
}

export const awardReason = (pot: Pot) => (pot.hand ? handName(pot.hand) : t("pot.uncontested"));

export function narrate(table: TableState): string {
  const { history, pots, stage, seats } = table.badugi!;
  const step = history.at(-1);
  const shown = step?.action === "show" && seats[step.chair]?.shown;
  const parts = step
    ? [`${playerName(table, step.chair)}: ${shown ? handName(shown.playing) : stepText(step)}`]
    : [];
  if (stage === "over") parts.push(...pots.map((pot) => `${awardText(table, pot)}, ${awardReason(pot)}`));
  return sentences(parts);
}

export const STRUCTURES = ["limit", "pot", "half-pot"] as const;
export const positionName = (name: string) => t(`position.${name.replaceAll(" ", "-")}`);
export const share = (rate: number | null) => (rate === null ? "–" : percent(rate));

export function stakeName(name: string): string {
  const [, stake, betting] = name.match(/(.*) (\S+)/)!;
  return `${stake === "tournament" ? t("leaks.tournament") : stake} ${t(`betting.${betting}`)}`;
}
