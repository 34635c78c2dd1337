import { RANKS } from "../../cards/names";

export interface Hand {
  /** `cards`, `random`, `typed`, or a range in the words that Python reads. */
  kind: string;
  cards: string[];
  typed: string;
  keep: string;
}

/** Each range, with the key and the rank that word it. */
export const RANGES = Object.fromEntries([
  ...RANKS.slice(4).map(
    (rank) => [`any ${rank} badugi or better`, { key: "odds.range-badugi", rank }] as const,
  ),
  ...RANKS.slice(3, 9).map(
    (rank) => [`three-card ${rank} or better`, { key: "odds.range-three", rank }] as const,
  ),
]);

export const KEEPS = ["any", "pat", ...RANKS.slice(3, -1), "7/8/9", "8/9/J", "9/J/K"];
export const newHand = (cards = ""): Hand => ({
  kind: "cards",
  cards: cards.split(" ").filter(Boolean),
  typed: "",
  keep: "any",
});
export const handText = ({ kind, cards, typed }: Hand) =>
  (kind === "cards" ? cards.join(" ") : kind === "typed" ? typed.trim() : kind) || "random";
