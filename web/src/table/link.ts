import type { Command, TableState } from "../../generated/messages";

/** What the table's components need of a game, wherever it is being run. */
export interface Link {
  readonly state: TableState | null;
  /** When the turn clock, or the pause before the next deal, runs out. */
  readonly deadline?: number | null;
  move(text: string): void;
  next(): void;
  /** The key of the words for `next`, where it does not deal again. */
  readonly nextLabel?: string;
  rebuy?(): void;
  hint?(): Promise<string | undefined>;
  leave(): void;
  /** Only at a table for friends. */
  send?(command: Command): void;
  /** The id of the deal that just ended, among the past games. */
  readonly finished?: string | null;
}
