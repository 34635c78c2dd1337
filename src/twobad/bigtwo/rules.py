"""A table's rules, as a frozen value of settings."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import pairwise
from typing import Any

from twobad.bigtwo.refusals import BadRules
from twobad.bigtwo.sets import FLUSHES, STRAIGHTS, Move, Ranking, ranking_for
from twobad.cards import Card, parse_cards

CHOICES: dict[str, tuple[str, ...]] = {
    "straights": tuple(STRAIGHTS),
    "flushes": FLUSHES,
    "duties": ("none", "next", "all"),
    "scoring": ("cards", "pairwise", "ante"),
}
# No preset uses these, and a record names one only where it is on.
HOME_SETTINGS = (
    "double_per_two",
    "double_per_bomb",
    "double_on_big_finish",
    "penalty_cap",
    "pay_for_all",
    "play_for_places",
    "bare_fours",
)
HIGHEST_CAP = 10_000
NEEDS: dict[str, dict[str, Any]] = {"pay_for_all": {"duties": "next"}, "bare_fours": {"bombs": True}}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The settings of one table. The defaults are `classic`."""

    suits: str = "dchs"  # rising
    straights: str = "no-twos"
    flushes: str = "top-card"
    triples: bool = True  # three of a rank may be played alone
    follow_kind: bool = False  # a five-card set is followed in kind, bombs aside
    bombs: bool = False  # fours and straight flushes beat a set of any size
    lock_out: bool = False  # a pass lasts for the whole trick
    open_with_lowest: bool = True  # the first play includes the lowest card dealt
    top_two_ends_trick: bool = False  # in a single, pair or triple
    duties: str = "none"  # owed when the next player, or any opponent, has one card
    scoring: str = "cards"
    multipliers: tuple[tuple[int, int], ...] = ()  # (from this many cards, times)
    dragon: bool = False  # one card of each rank wins at the deal
    seventeen: bool = False  # three players share the whole deck
    winner_leads: bool = False  # for whoever deals next: see `leader` in Game.deal
    double_per_two: bool = False  # a penalty is doubled for each 2 left
    double_per_bomb: bool = False  # and for each four or straight flush left
    double_on_big_finish: bool = False  # and once if the last set holds a 2 or is a bomb
    penalty_cap: int | None = None
    pay_for_all: bool = False  # the duty may be broken, at the risk of paying every penalty
    play_for_places: bool = False  # play goes on until one player holds cards
    bare_fours: bool = False  # a four is played without a fifth card

    def __post_init__(self) -> None:
        for field in fields(self):
            value, choices = getattr(self, field.name), CHOICES.get(field.name)
            if isinstance(field.default, bool) and not isinstance(value, bool):
                raise BadRules(
                    "bigtwo.bad-setting", name=field.name, choices="true, false", value=_shown(value)
                )
            if choices and value not in choices:
                listed = ", ".join(choices)
                raise BadRules("bigtwo.bad-setting", name=field.name, choices=listed, value=_shown(value))
        if not isinstance(self.suits, str) or sorted(self.suits) != sorted("dchs"):
            raise BadRules("bigtwo.bad-suits", value=_shown(self.suits))
        object.__setattr__(self, "multipliers", _read_multipliers(self.multipliers))
        cap = self.penalty_cap
        if cap is not None and (type(cap) is not int or not 1 <= cap <= HIGHEST_CAP):
            raise BadRules("bigtwo.bad-cap", most=HIGHEST_CAP, value=_shown(cap))
        self._refuse_contradictions()

    def _refuse_contradictions(self) -> None:
        adjusted = (
            self.double_per_two or self.double_per_bomb or self.double_on_big_finish or self.penalty_cap
        )
        if self.play_for_places and (
            self.scoring != "cards" or self.multipliers or adjusted or self.pay_for_all
        ):
            raise BadRules("bigtwo.places-and-penalties")
        if self.play_for_places and self.dragon:
            raise BadRules("bigtwo.places-and-dragon")
        if self.scoring == "ante" and adjusted:
            raise BadRules("bigtwo.ante-and-penalties")
        if self.scoring == "ante" and self.multipliers:
            raise BadRules("bigtwo.ante-and-multipliers")
        if self.bombs and self.top_two_ends_trick:
            raise BadRules("bigtwo.bombs-and-top-two")
        if self.pay_for_all and self.scoring == "ante":
            raise BadRules("bigtwo.pay-for-all-needs-cards")
        if self.pay_for_all and self.duties != "next":
            raise BadRules("bigtwo.pay-for-all-needs-duty")
        if self.bare_fours and not self.bombs:
            raise BadRules("bigtwo.bare-fours-need-bombs")

    @classmethod
    def of(cls, rules: RulesLike) -> Rules:
        """The rules that a preset's name, a Rules or a dict of settings stands for."""
        if isinstance(rules, str) and rules in PRESETS:
            return PRESETS[rules]
        if isinstance(rules, Rules):
            return rules
        return cls.from_dict(rules)  # type: ignore[arg-type]

    @classmethod
    def from_dict(cls, settings: Mapping[str, Any]) -> Rules:
        """Read settings strictly. Those left out are as in `classic`."""
        if not isinstance(settings, Mapping):
            raise BadRules("bigtwo.unknown-rules", name=_shown(settings), choices=", ".join(PRESETS))
        for name in settings:
            if name not in cls.__dataclass_fields__:
                raise BadRules("bigtwo.unknown-setting", name=_shown(name))
        return cls(**settings)

    def to_dict(self) -> dict[str, Any]:
        """The settings as plain JSON data, less the home settings that are off."""
        settings = {
            field.name: getattr(self, field.name)
            for field in fields(self)
            if field.name not in HOME_SETTINGS or getattr(self, field.name)
        }
        return settings | {"multipliers": [list(step) for step in self.multipliers]}

    def check_players(self, players: object) -> None:
        """Refuse a number of players that cannot be dealt in under these rules."""
        if type(players) is not int or not 2 <= players <= 4:
            raise BadRules("bigtwo.bad-players", players=_shown(players))
        if self.seventeen and players != 3:
            raise BadRules("bigtwo.seventeen-needs-three", players=players)

    def multiplier(self, cards: int) -> int:
        """The highest multiplier that this many cards reach."""
        for least, times in reversed(self.multipliers):
            if cards >= least:
                return times
        return 1

    def penalty(self, cards: int) -> int:
        """A loser's points for this many cards left, before any doubling or cap."""
        return 1 if self.scoring == "ante" else cards * self.multiplier(cards)

    @property
    def shows_hands(self) -> bool:
        """Whether the score depends on the cards left, so that all hands are turned up at the end."""
        return self.double_per_two or self.double_per_bomb or self.pay_for_all

    @cached_property
    def ranking(self) -> Ranking:
        return ranking_for(self.suits, self.straights, self.flushes, self.triples, self.bare_fours)


RulesLike = str | Rules | Mapping[str, Any]


def _shown(value: object) -> str:
    return repr(value)[:40]


def _read_multipliers(steps: object) -> tuple[tuple[int, int], ...]:
    if isinstance(steps, list | tuple) and all(
        isinstance(step, list | tuple) and [type(number) for number in step] == [int, int] for step in steps
    ):
        read = tuple((cards, times) for cards, times in steps)
        if all(low[0] < high[0] and low[1] < high[1] for low, high in pairwise([(0, 1), *read, (19, 11)])):
            return read
    raise BadRules("bigtwo.bad-multipliers")


PRESETS: dict[str, Rules] = {
    "classic": Rules(),
    "stakes": Rules(
        straights="poker",
        flushes="all-ranks",
        open_with_lowest=False,
        top_two_ends_trick=True,
        duties="all",
        scoring="ante",
    ),
    "hong-kong": Rules(
        straights="a2345-high", duties="next", multipliers=((8, 2), (10, 3), (13, 4)), dragon=True
    ),
    "taiwan": Rules(
        suits="cdhs",
        straights="23456-high",
        flushes="none",
        triples=False,
        follow_kind=True,
        bombs=True,
        dragon=True,
    ),
    "pusoy-dos": Rules(suits="cshd", flushes="suit"),
    "capsa": Rules(straights="jqka2", lock_out=True),
}


def classify(cards: str | Iterable[Card | str], rules: RulesLike = "classic") -> Move | None:
    """The set that these cards make, or None where they make none."""
    ranking, held = Rules.of(rules).ranking, parse_cards(cards)
    mask = ranking.mask(held)
    return ranking.find(mask) if mask.bit_count() == len(held) else None
