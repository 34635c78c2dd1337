import type { Standing, TableState } from "../../generated/messages";
import { list, t, viewing } from "../i18n.svelte";

/** Whoever sits in a chair now. */
export function chairName(state: TableState, chair: number): string {
  if (chair === state.you && !viewing.another) return t("you");
  return state.chairs[chair].name || t(`bot.${chair}`);
}

export const nameOf = ({ name, face }: Pick<Standing, "name" | "face">) =>
  face === null ? name : t(`bot.${face}`);

export const rowName = (state: TableState, row: number) =>
  row === state.own && !viewing.another ? t("you") : nameOf(state.standings[row]);

/** Among people, a bot is always marked as one. */
export const botMark = (state: TableState, row: number) =>
  state.company && (state.standings[row].bot || state.standings[row].program) ? t("seat.is-bot") : "";

/** Whoever was dealt in at a chair, who may since have left it. */
export function playerName(state: TableState, chair: number): string {
  const row = state.players[chair];
  return row === null ? chairName(state, chair) : rowName(state, row);
}

export const playedByYou = (state: TableState, chair: number) =>
  !viewing.another &&
  (state.players[chair] === null ? chair === state.you : state.players[chair] === state.own);

/** Why someone has no seat any more. */
export const goneText = (who?: Pick<Standing, "forfeit"> | null) => t(`forfeit.${who?.forfeit ?? "left"}`);

export const absenceText = (state: TableState, chair: number) =>
  state.chairs[chair].left ? goneText(state.standings[state.players[chair] ?? -1]) : t("seat.away");

export const placeText = ({ place, shared }: Pick<Standing, "place" | "shared">) =>
  shared ? `=${place}` : `${place}`;

export function firstPlace(state: TableState): string {
  const names = state.standings.flatMap(({ place }, row) => (place === 1 ? [rowName(state, row)] : []));
  return t(names.length > 1 ? "result.match-tie" : "result.match-top", { name: list(names) });
}

/** Parts of speech for a screen reader, each ended once. */
export const sentences = (parts: string[]) =>
  parts.map((part) => (/[.!?。！？]$/.test(part) ? part : `${part}.`)).join(" ");

/** The chairs other than the one at the bottom of the screen, clockwise from it. */
export function around(state: TableState): number[] {
  const size = state.chairs.length;
  return Array.from({ length: size - 1 }, (_, index) => ((state.you ?? 0) + 1 + index) % size);
}

/** Neither a bot nor a deleted account, which the server shows as a number. */
export const isPerson = ({ name, bot }: { name: string | null; bot: string | null }) =>
  !bot && !!name && !name.startsWith("#");
