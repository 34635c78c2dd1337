import { RANKS } from "../../cards/names";

export interface Hand {
  /** `cards`, `random`, or a range in the words that Python reads. */
  kind: string;
  cards: string[];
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

export const KEEPS = ["any", "pat", ...RANKS.slice(3, -1)];
export const newHand = (cards = ""): Hand => ({
  kind: "cards",
  cards: cards.split(" ").filter(Boolean),
  keep: "any",
});
export const handText = ({ kind, cards }: Hand) => (kind !== "cards" ? kind : cards.join(" ") || "random");
