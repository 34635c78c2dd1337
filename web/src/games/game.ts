// All that the rest of the page may know of a game.
import type { Component, Snippet } from "svelte";
import type { Change } from "../device/storage.svelte";
import type {
  Level,
  Outcome,
  PastGame,
  Requests,
  Settings,
  StrategyChart,
  TableState,
} from "../../generated/messages";
import type { Link } from "../table/link";
import type { Sound } from "../table/sound";
import type { IconName } from "../ui/Icon.svelte";

export interface TableProps {
  link: Link;
  table: TableState;
  /** Takes the place of the game's own buttons. */
  controls?: Snippet;
  /** Asks for a hint at every turn, and reports it. */
  onguide?: (move: string) => void;
}

export type Lazy<Props extends Record<string, unknown>> = () => Promise<{ default: Component<Props> }>;

/** A screen is given the rest of its route, if it has a use for it. */
export type Screen = () => Promise<{ default: Component<{ id: string }> | Component<Record<string, never>> }>;

export interface Unfinished {
  path: string;
  title: string;
  about: string;
}

/** The values that a game keeps on the device for itself, as a backup holds them. */
export interface BackupPart<Values = Record<string, unknown>> {
  /** By key, an example whose shape the value must have. */
  models: Record<string, unknown>;
  /** Python refuses what breaks the rules, and its figures replace the file's. */
  workOut(values: Values): Promise<void>;
  /** Returns a note for each thing that the device keeps in place of the file's. */
  add(change: Change, values: Values): Promise<string[]>;
}

/** `Chosen` is what a player picks before a deal, as the device keeps it. */
export interface GamePage<Chosen = object, Draft = object> {
  Table: Component<TableProps>;
  /** The deal's moves, `from` one of them on. */
  History: Component<{ table: TableState; from?: number }>;
  /** `solo` is false where the choices are for friends, and `event` where an event fixes the match. */
  Options: Component<{ chosen: Chosen; solo: boolean; event?: boolean }, object, "chosen">;
  help: Lazy<{ settings: Partial<Settings> }>;
  /** The game's own screens by route. Each that has an icon has a tile in its place. */
  screens: Record<string, { place: "home" | "improve"; icon?: IconName; load: Screen }>;
  /** Reads what the game keeps on the device and needs on any screen. */
  load?(): Promise<void>;
  /** Something of its own, besides a table, that the player has left open. */
  unfinished?(): Promise<Unfinished | undefined>;
  /** The form that sets a position up for the analysis board, and what it starts from. */
  setUp: () => Promise<{ default: Component<{ draft: Draft }, object, "draft"> }>;
  draft(): Draft;
  chart?: Lazy<{ chart: StrategyChart }>;
  /** What the others probably hold, on the board and in a review. */
  holdings: Lazy<{ at: Requests["spot"]; nameOf: (seat: number) => string }>;
  /** Levels that it has only on the device, beyond those of every table. */
  ownLevels?: Level[];
  /** What the coach offers besides a player's own mistakes: routes, and the keys of their words. */
  practice(): [string, string][];
  /** The players in imported hands, for a game whose histories can be imported. */
  opponents?: Lazy<{ games: PastGame[] }>;
  backup?: () => Promise<{ default: BackupPart }>;
  /** The hand on the first screen. */
  showcase: string[];
  earnsPoints: boolean;
  /** Whether its events are knock-out tournaments, and not rounds. */
  isTournament: boolean;
  /** Stored choices, with defaults for whatever they lack. */
  choices(stored?: Partial<Chosen>): Chosen;
  settings(chosen: Chosen): Partial<Settings>;
  /** The choices that give these settings. */
  chosenFor(settings: Settings): Partial<Chosen>;
  /** Which rules a table plays, in a few words. */
  variant(settings: Partial<Settings>): string;
  /** The last move, as a screen reader should hear it. */
  narrate(table: TableState): string;
  moveWords(move: string): string;
  /** What a guided deal says of the position, and of the move that the hint has selected. */
  coach(table: TableState, move: string): string;
  sound(table: TableState): Sound;
  /** Whether the player has no more part in this deal, so that the bots may hurry. */
  isOutOfDeal(table: TableState): boolean;
  /** What a chart divides a result by, so that different stakes compare. */
  unit(settings: Settings): number;
  exportsAsPhh(record: Outcome["record"]): boolean;
}
