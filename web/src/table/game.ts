import type { Component, Snippet } from "svelte";
import BadugiHistory from "../badugi/History.svelte";
import BadugiTable from "../badugi/Table.svelte";
import { narrate as narrateBadugi } from "../badugi/words";
import BigTwoHistory from "../bigtwo/History.svelte";
import BigTwoTable from "../bigtwo/Table.svelte";
import { narrate as narrateBigTwo } from "../bigtwo/words";
import type { GameName, TableState } from "../generated/messages";
import type { Link } from "./link";

export interface TableProps {
  link: Link;
  table: TableState;
  /** Takes the place of the game's own buttons. */
  controls?: Snippet;
  /** Asks for a hint at every turn, and reports it. */
  onguide?: (move: string) => void;
}

interface GameParts {
  Table: Component<TableProps>;
  History: Component<{ table: TableState }>;
  /** The last move, as a screen reader should hear it. */
  narrate(table: TableState): string;
}

export const GAMES: Record<GameName, GameParts> = {
  bigtwo: { Table: BigTwoTable, History: BigTwoHistory, narrate: narrateBigTwo },
  badugi: { Table: BadugiTable, History: BadugiHistory, narrate: narrateBadugi },
};
