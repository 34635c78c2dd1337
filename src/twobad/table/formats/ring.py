"""A poker table at which people come and go: a button, blinds, and sitting out."""

from __future__ import annotations

from twobad.cards import shuffled
from twobad.table.events import Deal
from twobad.table.formats.fixed_deals import FixedDeals
from twobad.table.formats.match_state import MatchState
from twobad.table.participants import Participant


def big_blind(order: list[int]) -> int:
    return order[0 if len(order) == 2 else 1]


def clockwise(chairs: list[int], after: int) -> list[int]:
    """From the left of a chair round to that chair."""
    return sorted(chairs, key=lambda chair: (chair <= after, chair))


class Ring(FixedDeals):
    def can_play(self, match: MatchState, one: Participant) -> bool:
        return not one.away and super().can_play(match, one)

    def blinds(self, played: int) -> list[int]:
        return self.settings["blinds"]

    def seat_order(self, match: MatchState, seed: str) -> list[int]:
        able = super().seat_order(match, seed)
        if match.phase != "between":
            if match.roster.arranged and (last := match.roster.arranged.big_blind) is not None:
                big, *others = clockwise(able, last)
                return clockwise(able, others[-1 if len(able) == 2 else -2]) if others else [big]
            return clockwise(able, shuffled(able, int(seed, 16), purpose="button")[0])
        late = [one.chair for one in match.roster.seated if one.missed_blind]
        playing = [chair for chair in able if chair not in late]
        if len(playing) < 2:  # there is no game to wait for
            playing = able
        button = clockwise(playing, match.order[-1])[0]
        small = clockwise(playing, button)[0]
        # Whoever is next after the small blind posts the big one, and so has waited long enough.
        order = clockwise(list({*playing, clockwise(able, small)[0]}), button)
        posts_again = match.roster.at(big_blind(order)) == match.holder(big_blind(match.order))
        return order[::-1] if len(order) == 2 and posts_again else order

    def on_deal(self, match: MatchState, deal: Deal) -> None:
        chairs = clockwise(list(range(self.settings["seats"])), big_blind(match.order))
        passed = chairs[: chairs.index(big_blind(deal.order)) + 1]
        for line in match.ledger.played:
            one = match.roster[line.who]
            if one.seated and one.chair in deal.order:
                match.roster.change(one.who, missed_blind=False)
            elif one.chair in passed and not one.bot:
                match.roster.change(one.who, missed_blind=True)
