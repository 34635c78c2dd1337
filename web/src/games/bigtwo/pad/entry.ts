// A deal on the pad, as it is tapped in and as it is kept.
import { hasAnte, type Rules } from "../choices";
import type { Entry } from "./pad.svelte";

/** The lists are by person, so that they hold when someone is swapped for another. */
export interface Draft {
  seats: number[];
  /** Cards left or, in play for places, how many went out before. The winner has 0. */
  picks: (number | null)[];
  twos: number[];
  bombs: number[];
  bigFinish: boolean;
  breaker: number;
}

export const seatsOf = (entry: Entry, names: string[]) => entry.seats ?? [...names.keys()];

function pickOf({ winner, cards, order }: Entry, seat: number, rules: Rules): number | null {
  if (hasAnte(rules)) return seat === winner ? 0 : null;
  return rules.play_for_places ? order.indexOf(seat) : cards[seat];
}

export function draftOf(names: string[], seats: number[], rules: Rules, earlier?: Entry): Draft {
  const byPerson = <T>(read: (entry: Entry, seat: number) => T, blank: T) =>
    names.map((_, who) =>
      earlier && seats.includes(who) ? (read(earlier, seats.indexOf(who)) ?? blank) : blank,
    );
  return {
    seats,
    picks: byPerson((entry, seat) => pickOf(entry, seat, rules), null),
    twos: byPerson(({ twos }, seat) => twos[seat], 0),
    bombs: byPerson(({ bombs }, seat) => bombs[seat], 0),
    bigFinish: earlier?.big_finish ?? false,
    breaker: seats[earlier?.breaker ?? -1] ?? -1,
  };
}

/** By seat. The one player left untouched is the winner, or takes the place that remains. */
export function filledIn({ seats, picks }: Draft, rules: Rules): (number | null)[] {
  const given = seats.map((who) => picks[who]);
  const places = rules.play_for_places ? [...seats.keys()] : [0];
  const open = places.find((place) => !given.includes(place)) ?? null;
  return hasAnte(rules) || given.filter((pick) => pick === null).length > 1
    ? given
    : given.map((it) => it ?? open);
}

/** Nothing until the draft is whole. What these rules do not ask for stays as `earlier` recorded it. */
export function entryOf(draft: Draft, rules: Rules, earlier?: Entry): Entry | undefined {
  const { seats, twos, bombs, bigFinish, breaker } = draft;
  const picks = filledIn(draft, rules);
  const winner = picks.indexOf(0);
  if (winner < 0 || (picks.includes(null) && !hasAnte(rules))) return;
  // With another winner, or another number of players, those facts cannot have been this deal's.
  const kept = earlier?.winner === winner && earlier.twos.length === seats.length ? earlier : undefined;
  const ofLosers = (column: number[]) => seats.map((who, seat) => (seat === winner ? 0 : column[who]));
  return {
    ...{ seats, winner, twos: ofLosers(twos), bombs: ofLosers(bombs), big_finish: bigFinish },
    cards:
      hasAnte(rules) || rules.play_for_places
        ? (kept?.cards ?? (hasAnte(rules) ? [] : seats.map(() => 0)))
        : (picks as number[]),
    order: rules.play_for_places ? seats.map((_, place) => picks.indexOf(place)) : (kept?.order ?? []),
    breaker: seats.includes(breaker) ? seats.indexOf(breaker) : null,
  };
}
