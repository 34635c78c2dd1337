"""What a finished deal costs each seat, worked out from facts that anyone at the table can see."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from twobad.bigtwo.refusals import BadOutcome
from twobad.bigtwo.rules import Rules
from twobad.bigtwo.sets import BOMBS, ONE_SUIT, Move

LOWEST_TWO = 48  # its place in a mask


class Outcome(NamedTuple):
    """How a deal ended. `cards`, `twos` and `bombs` say what is left in each seat's hand."""

    winner: int
    cards: tuple[int, ...]
    twos: tuple[int, ...] = ()  # this and `bombs` may be left out where they double nothing
    bombs: tuple[int, ...] = ()
    big_finish: bool = False  # the last set held a 2 or was a bomb
    breaker: int | None = None  # who let the winner out by breaking the duty
    order: tuple[int, ...] = ()  # in play for places: every seat, from the first out to the last


class Penalty(NamedTuple):
    """One seat's penalty, step by step. Only the doublings that the rules count are given."""

    cards: int = 0
    multiplier: int = 1
    twos: int = 0
    bombs: int = 0
    big_finish: bool = False
    uncapped: int = 0
    points: int = 0  # after the cap
    paid: int = 0  # `points`, unless one seat pays for all


class Score(NamedTuple):
    penalties: tuple[Penalty, ...]
    payoffs: tuple[int, ...]  # they sum to zero


_NO_PENALTY = Penalty()


def score(rules: Rules, outcome: Outcome) -> Score:
    """Each seat's penalty and payoff. For facts that a person entered, call `check` first."""
    winner, players = outcome.winner, len(outcome.cards)
    if rules.play_for_places:
        by_place = [players - 1 - 2 * outcome.order.index(seat) for seat in range(players)]
        return Score((_NO_PENALTY,) * players, tuple(by_place))
    penalties = [_NO_PENALTY if seat == winner else _penalty(rules, outcome, seat) for seat in range(players)]
    total = sum([penalty.points for penalty in penalties])
    if rules.pay_for_all and outcome.breaker is not None:
        penalties = [
            own._replace(paid=total * (seat == outcome.breaker)) for seat, own in enumerate(penalties)
        ]
    if rules.scoring == "pairwise":
        payoffs = [total - players * own.paid for own in penalties]
    else:
        payoffs = [total if seat == winner else -own.paid for seat, own in enumerate(penalties)]
    return Score(tuple(penalties), tuple(payoffs))


def _penalty(rules: Rules, outcome: Outcome, seat: int) -> Penalty:
    cards = outcome.cards[seat]
    multiplier = rules.multiplier(cards)
    twos = outcome.twos[seat] if rules.double_per_two and outcome.twos else 0
    bombs = outcome.bombs[seat] if rules.double_per_bomb and outcome.bombs else 0
    big_finish = rules.double_on_big_finish and outcome.big_finish
    uncapped = 1 if rules.scoring == "ante" else cards * multiplier << twos + bombs + big_finish
    points = min(uncapped, rules.penalty_cap) if rules.penalty_cap else uncapped
    return Penalty(cards, multiplier, twos, bombs, big_finish, uncapped, points, points)


def worst_payoff(rules: Rules, players: int) -> int:
    """What a seat loses that plays no card and has every doubling. No deal pays less."""
    most, others = 18 if rules.seventeen else 13, range(2, players)
    # Paying for all, it loses most when the others hold much; paying differences, when they hold little.
    cards = (0, most, *[min(most, 17) if rules.pay_for_all else 1 for _ in others])
    twos, bombs = (0, 4, *[0 for _ in others]), tuple([count // 4 for count in cards])
    outcome = Outcome(0, cards, twos, bombs, big_finish=True, breaker=1, order=(0, *others, 1))
    return score(rules, outcome).payoffs[1]


def check(rules: Rules, outcome: Outcome, players: int | None = None) -> None:
    """Refuse facts that no deal under these rules can end with."""
    if players not in (None, len(outcome.cards)):
        raise BadOutcome("bigtwo.outcome-seats")
    players, winner = len(outcome.cards), outcome.winner
    rules.check_players(players)
    seats = range(players)
    if rules.play_for_places:
        if sorted(outcome.order) != list(seats) or outcome.order[0] != winner:
            raise BadOutcome("bigtwo.outcome-order")
        return
    if winner not in seats or any(
        len(column) not in (0, players) for column in (outcome.twos, outcome.bombs)
    ):
        raise BadOutcome("bigtwo.outcome-seats")
    if outcome.breaker is not None and (outcome.breaker == winner or outcome.breaker not in seats):
        raise BadOutcome("bigtwo.outcome-breaker")
    most = 18 if rules.seventeen else 13
    twos, bombs = outcome.twos or (0,) * players, outcome.bombs or (0,) * players
    losers = [seat for seat in seats if seat != winner]
    for seat in losers:
        cards = outcome.cards[seat]
        if not 1 <= cards <= most:
            raise BadOutcome("bigtwo.outcome-cards", most=most, count=cards)
        # A 2 may lie in a bomb, so the two counts are held to the cards one at a time.
        if not 0 <= twos[seat] <= cards or not 0 <= 4 * bombs[seat] <= cards:
            raise BadOutcome("bigtwo.outcome-doublings", count=cards)
    if [outcome.cards[seat] for seat in losers].count(18) > 1:
        raise BadOutcome("bigtwo.outcome-odd-card")
    if sum(twos[seat] for seat in losers) > 4:
        raise BadOutcome("bigtwo.outcome-twos")


def is_big_finish(last: Move) -> bool:
    return last.mask >> LOWEST_TWO > 0 or last.power >= BOMBS


def bombs_in(hand: int, spans: Sequence[int]) -> int:
    """The most fours and straight flushes that share no card. The kernels compile this too."""
    fours = hand & hand >> 1 & hand >> 2 & hand >> 3 & ONE_SUIT
    most, kept = 0, fours
    while True:  # every choice of the fours to keep whole
        count = kept.bit_count()
        for suit in range(4):
            suited = hand >> suit & ONE_SUIT & ~kept
            runs = 0  # a suit has room for two
            if suited.bit_count() >= 5:
                for span in spans:
                    if suited & span == span:
                        runs = max(runs, 1)
                        for other in spans:
                            if (suited ^ span) & other == other:
                                runs = 2
            count += runs
        most = max(most, count)
        if not kept:
            return most
        kept = kept - 1 & fours
