import { rankText, t } from "../i18n.svelte";

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."shcd"];
export const HIDDEN = "??";

/** A card as a screen reader says it. */
export const cardName = (card: string) =>
  card === HIDDEN
    ? t("card.hidden")
    : t("card.name", { rank: rankName(card[0]), suit: t(`suit.${card[1]}`) });

export const rankName = (rank: string) => ("JQKA".includes(rank) ? t(`rank.${rank}`) : rankText(rank));
