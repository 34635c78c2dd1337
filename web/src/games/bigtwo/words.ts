import { cardName, rankName } from "../../cards/names";
import type { BigTwoStep, NamedSet, TableState } from "../../generated/messages";
import { rankText, t } from "../../i18n.svelte";
import { playedByYou, playerName, sentences } from "../../table/words";

export const setName = ({ kind, rank, cards }: NamedSet) =>
  t(`set.${kind}`, { card: cards[0], rank: rankText(rank), word: rankName(rank) });

export const stepText = ({ set }: BigTwoStep) => (set ? setName(set) : t("bigtwo.pass"));

export function verdict(table: TableState): string {
  const winner = table.bigtwo!.winner!;
  return playedByYou(table, winner)
    ? t("result.you-win")
    : t("result.wins", { name: playerName(table, winner) });
}

export function narrate(table: TableState): string {
  const { history, counts, winner } = table.bigtwo!;
  const step = history.at(-1);
  const parts = [];
  if (step)
    parts.push(
      `${playerName(table, step.chair)}: ${step.set?.cards.map(cardName).join(", ") ?? stepText(step)}`,
    );
  if (winner !== null) parts.push(verdict(table));
  else if (step?.set && counts[step.chair] <= 2) parts.push(t("bigtwo.few-left", { n: counts[step.chair] }));
  return sentences(parts);
}
