import { moveText } from "../badugi/words";
import type { Reason } from "../generated/messages";
import { cardsText, t } from "../i18n.svelte";

export interface Decision {
  /** Of the move in the record, and so of the position before it among the frames. */
  index: number;
  move: string;
  best: string;
  loss: number;
  expected: number;
}

export interface Verdict {
  game: string;
  decisions: Decision[];
  findings: (Decision & Reason)[];
  payoff: number | null;
}

export const moveWords = (game: string, move: string) =>
  game === "badugi" ? moveText(move) : move === "pass" ? t("bigtwo.pass") : cardsText(move);
