import { cardName, rankName } from "../../cards/names";
import type { BigTwoStep, Cost, NamedSet, TableState } from "../../../generated/messages";
import { number, rankText, t } from "../../i18n.svelte";
import { playedByYou, playerName, sentences } from "../../table/words";

export const setName = ({ kind, rank, cards }: NamedSet) =>
  t(`set.${kind}`, { card: cards[0], rank: rankText(rank), word: rankName(rank) });

export const stepText = ({ set }: BigTwoStep) => (set ? setName(set) : t("bigtwo.pass"));

/** How a penalty came about: "11 cards × 2 × two 2s = 88". */
export function working({
  cards,
  multiplier,
  twos,
  bombs,
  big_finish,
  uncapped,
  points,
  paid,
}: Cost): string {
  const factors = [
    t("cards", { n: cards }),
    multiplier > 1 && number(multiplier),
    twos && t(`cost.twos-${twos}`),
    bombs && t("cost.bombs", { n: bombs }),
    big_finish && t("cost.big-finish"),
  ].filter(Boolean);
  let sum = factors.join(" × ") + (factors.length > 1 ? `\u00a0=\u00a0${number(uncapped)}` : "");
  if (points < uncapped) sum = t("cost.capped", { sum, cap: points });
  return paid === points ? sum : t(paid ? "cost.pays-all" : "cost.paid-for", { sum });
}

export function verdict(table: TableState): string {
  const winner = table.bigtwo!.winner!;
  const name = playerName(table, winner);
  // In an event, a bare "wins" would be taken for the event's result.
  if (table.arranged?.kind === "event")
    return t(playedByYou(table, winner) ? "result.your-deal" : "result.their-deal", { name });
  return t(playedByYou(table, winner) ? "result.you-win" : "result.wins", { name });
}

export function narrate(table: TableState): string {
  const { history, counts, places, winner } = table.bigtwo!;
  const step = history.at(-1);
  const parts = [];
  if (step)
    parts.push(
      `${playerName(table, step.chair)}: ${step.set?.cards.map(cardName).join(", ") ?? stepText(step)}`,
    );
  if (winner !== null) parts.push(verdict(table));
  else if (step && places[step.chair]) parts.push(t(`place.${places[step.chair]}`));
  else if (step?.set && counts[step.chair] <= 2) parts.push(t("bigtwo.few-left", { n: counts[step.chair] }));
  return sentences(parts);
}
