"""Exact equity: every start and every draw, where they are few enough."""

from __future__ import annotations

from itertools import combinations, product
from math import comb, prod

from twobad.analysis.badugi.equity.simulation import EMPTY, discard, rule_at, strength

MAX_ENDINGS = 100_000


class _TooMany(Exception):
    pass


def enumerate_deals(
    draws: int, starts: list[list[list[int]]], rules: list[int], unseen: list[int], deck: list[int]
) -> list[float] | None:
    """The chance of each outcome, laid out as `play_deals` tallies them, or None if that would be slow."""
    hands = len(rules)
    turns = [(hand, 0) for hand in range(hands) if unseen[hand]]
    turns += [(hand, draw + 1) for draw in range(draws) for hand in range(hands)]
    if _endings(draws, starts, rules, unseen, len(deck)) > MAX_ENDINGS:
        return None
    tallies, endings = [0.0] * (8 * hands), 0

    def play(cards: list[int], stub: list[int], turn: int, chance: float) -> None:
        nonlocal endings
        for number in range(turn, len(turns)):
            hand, draw = turns[number]
            if draw and cards[4 * hand + 3] != EMPTY:
                discard(cards, 4 * hand, rule_at(rules[hand], draw))
            places = [place for place in range(4 * hand, 4 * hand + 4) if cards[place] == EMPTY]
            if places:
                if len(stub) < len(places):
                    raise _TooMany
                share = chance / comb(len(stub), len(places))
                for new in combinations(stub, len(places)):
                    after = cards[:]
                    for place, card in zip(places, new, strict=True):
                        after[place] = card
                    left = [card for card in stub if card not in new] if number + 1 < len(turns) else stub
                    play(after, left, number + 1, share)
                return
        endings += 1
        if endings > MAX_ENDINGS:
            raise _TooMany
        values = [strength(cards, 4 * hand) for hand in range(hands)]
        best = max(values)
        for hand, value in enumerate(values):
            if value == best:
                tallies[8 * hand + values.count(best) - 1] += chance

    dealt = 0
    try:
        for chosen in product(*starts):
            cards = [card for start in chosen for card in start]
            real = [card for card in cards if card != EMPTY]
            if len(set(real)) == len(real):
                dealt += 1
                play(cards, [card for card in deck if card not in real], 0, 1.0)
    except _TooMany:
        return None
    return [tally / dealt for tally in tallies] if dealt else None


def _endings(
    draws: int, starts: list[list[list[int]]], rules: list[int], unseen: list[int], deck: int
) -> int:
    """About how many ways the deal can go, if each hand keeps drawing as many cards as it first does."""
    count = prod(len(choices) for choices in starts)
    deck -= sum(4 - choices[0].count(EMPTY) for choices in starts)
    for choices, rule, hidden in zip(starts, rules, unseen, strict=True):
        cards = choices[-1][:]
        if cards[3] != EMPTY:
            discard(cards, 0, rule_at(rule, 1))
        for _ in range(draws + hidden):
            count *= comb(max(deck, 4), cards.count(EMPTY))
            deck -= cards.count(EMPTY)
    return count
