"""The settings of one deal, and their checks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import add, eq
from typing import Any, NamedTuple

from twobad.badugi.refusals import BadRules

STRUCTURES = ("limit", "pot", "half-pot")
MAX_CHIPS = 10**14  # eight such stacks are still exact in JavaScript
MAX_RAISES = 100
STACK = 200


class Rules(NamedTuple):
    """Everything that is fixed before the cards are dealt."""

    stacks: tuple[int, ...]
    blinds: tuple[int, int]
    betting: str
    max_raises: int
    whole_bets: bool  # `limit`: after a short all-in, a raise goes to the next multiple of the bet
    all_in_muck: bool  # the showdown has turns even when a player is all-in
    blind_seats: tuple[int | None, int]  # who posts the small blind, if anyone, and the big one
    extra_blinds: tuple[int, ...]  # live chips that each seat posts besides, as a newcomer does
    antes: tuple[int, ...]  # dead chips that each seat puts in the main pot
    sitting_out: tuple[int, ...]  # seats that post what is due and are folded at once
    payouts: tuple[int, ...] = ()  # the prizes still to be won, from first place down; they change no rule
    face_value: bool = False  # a short big blind sets the price, and in `limit` any all-in is a full wager
    dead_antes: bool = False  # a player all-in on the ante can win all of the others' antes

    @classmethod
    def of(cls, rules: RulesLike, **changes: Any) -> Rules:
        """The rules that a betting structure's name, a Rules or a dict of settings stands for.

        Settings left out are those of `limit` for six players with 200 chips each.
        """
        if isinstance(rules, Rules):
            rules = rules._asdict()
        settings = {**rules, **changes} if isinstance(rules, Mapping) else {"betting": rules, **changes}
        for name in settings:
            if name not in cls._fields:
                raise BadRules("badugi.unknown_setting", name=_shown(name))
        return make_rules(**{"stacks": (STACK,) * 6, **settings})

    def stakes(self, paid: Sequence[int]) -> tuple[Sequence[int], int]:
        """What each seat plays for, given what it paid besides its ante, and the dead chips.

        Antes are dead unless one puts its player all-in, who can then win only as much of each.
        """
        if any(map(eq, self.antes, self.stacks)) and not self.dead_antes:
            return list(map(add, paid, self.antes)), 0
        return paid, sum(self.antes)

    def to_dict(self) -> dict[str, Any]:
        """Every setting, as plain JSON data. Those from `payouts` on are listed only where set."""
        settings = {name: list(it) if type(it) is tuple else it for name, it in self._asdict().items()}
        return {name: it for name, it in settings.items() if it or name not in self._field_defaults}


RulesLike = str | Rules | Mapping[str, Any]


def make_rules(
    stacks: Sequence[int],
    blinds: Sequence[int] = (1, 2),
    betting: str = "limit",
    max_raises: int = 4,
    *,
    whole_bets: bool = False,
    all_in_muck: bool = False,
    blind_seats: Sequence[int | None] | None = None,
    extra_blinds: Sequence[int] | None = None,
    antes: Sequence[int] | None = None,
    sitting_out: Sequence[int] = (),
    payouts: Sequence[int] = (),
    face_value: bool = False,
    dead_antes: bool = False,
) -> Rules:
    """Checked settings, with the defaults filled in."""
    stacks = _numbers("A stack", stacks, 1, MAX_CHIPS)
    players = len(stacks)
    if not 2 <= players <= 8:
        raise BadRules("badugi.bad_players", players=players)
    blinds = _numbers("A blind", blinds, 0, MAX_CHIPS)
    if len(blinds) != 2 or blinds[0] > blinds[1] or not blinds[1]:
        raise BadRules("badugi.bad_blinds")
    if betting not in STRUCTURES:
        raise BadRules("badugi.bad_betting", value=_shown(betting))
    if type(max_raises) is not int or not 0 <= max_raises <= MAX_RAISES:
        raise BadRules(
            "badugi.bad_number", what="max_raises", least=0, most=MAX_RAISES, value=_shown(max_raises)
        )
    if not type(whole_bets) is type(all_in_muck) is type(face_value) is type(dead_antes) is bool:
        raise BadRules("badugi.bad_switch")
    nothing = (0,) * players
    extra = nothing if extra_blinds is None else _each("An extra blind", extra_blinds, players, blinds[1])
    dead = nothing if antes is None else _each("An ante", antes, players, MAX_CHIPS)
    # A player all-in on an ante that nobody else pays would have nothing to win.
    spare = int(dead.count(0) >= players - 1 and not dead_antes)
    if dead is not nothing and any(ante + spare > stack for ante, stack in zip(dead, stacks, strict=True)):
        raise BadRules("badugi.bad_ante")
    away = () if sitting_out == () else _numbers("A seat that sits out", sitting_out, 0, players - 1)
    if away and not len(away) == len(set(away)) < players:
        raise BadRules("badugi.bad_sitting_out")
    seats = _blind_seats(blind_seats, players)
    prizes = () if payouts == () else _numbers("A payout", payouts, 0, MAX_CHIPS)
    if prizes and (len(prizes) > players or list(prizes) != sorted(prizes, reverse=True)):
        raise BadRules("badugi.bad_payouts", players=players)
    room = whole_bets, all_in_muck, seats, extra, dead, away
    return Rules(stacks, (blinds[0], blinds[1]), betting, max_raises, *room, prizes, face_value, dead_antes)


def _shown(value: object) -> str:
    return "a number that large" if isinstance(value, int) and abs(value) > 10**30 else f"{value!r:.40}"


def _numbers(what: str, numbers: Any, least: int, most: int) -> tuple[int, ...]:
    if not isinstance(numbers, (list, tuple)):
        raise BadRules("badugi.bad_list", what=what, value=type(numbers).__name__)
    for number in numbers:
        if type(number) is not int or not least <= number <= most:
            raise BadRules(
                "badugi.bad_number", what=what, least=least, most=f"{most:,}", value=_shown(number)
            )
    return tuple(numbers)


def _each(what: str, numbers: Sequence[int], players: int, most: int) -> tuple[int, ...]:
    checked = _numbers(what, numbers, 0, most)
    if len(checked) != players:
        raise BadRules("badugi.not_each_seat", what=what, players=players)
    return checked


def _blind_seats(seats: Any, players: int) -> tuple[int | None, int]:
    if seats is None:
        return (1, 0) if players == 2 else (0, 1)
    if not isinstance(seats, (list, tuple)) or len(seats) != 2 or seats[0] == seats[1]:
        raise BadRules("badugi.bad_blind_seats")
    _numbers("A blind's seat", seats[1:] if seats[0] is None else seats, 0, players - 1)
    return seats[0], seats[1]
