import type { Settings } from "../../../generated/messages";

const DEFAULTS = { betting: "limit", bigBlind: 2, seats: 6, format: "ring" as "ring" | "sit-and-go" };
export type Chosen = typeof DEFAULTS;

/** The blinds on offer, by the big one. */
export const BLINDS: Record<number, number[]> = {
  2: [1, 2],
  4: [2, 4],
  10: [5, 10],
  20: [10, 20],
  100: [50, 100],
};

export const choices = (stored?: Partial<Chosen>): Chosen => ({ ...DEFAULTS, ...stored });

export const settings = ({ bigBlind, betting, seats, format }: Chosen): Partial<Settings> => ({
  ...{ betting, seats, format },
  blinds: BLINDS[bigBlind],
});

/** A position that is being set up for the analysis board. */
export const draft = () => ({
  ...{ hand: [] as string[], moves: [] as string[] },
  ...{ betting: "limit", players: 2, stacks: Array<number>(8).fill(200) },
});
export type Draft = ReturnType<typeof draft>;
