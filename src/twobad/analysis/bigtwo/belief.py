"""What the other players probably hold, if they play roughly as Master does."""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import Any

from twobad.analysis.prng import below, generator
from twobad.bigtwo import Game, Move, View
from twobad.bigtwo.sets import places
from twobad.bigtwo.turns import beating
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.master2.beliefs import paired_ranks
from twobad.bots.bigtwo.search.position import BURN_IN, Deal, position_of
from twobad.cards import Card

CHAINS, DEALS = 16, 30  # from each chain
BLIND = 10  # deals that ignore the moves, so that a card that no chain put in a hand still has some chance
LONG_BURN_IN = 2 * BURN_IN  # advice and search spend the difference on play-outs
TOP_RANKS = "2A"
MOST_PLAYS = 6


def likely_game(view: View, seed: int) -> Game:
    position = position_of(view)
    return position.game(position.likely_deals(1, seed, LONG_BURN_IN)[0])


def _likely_hands(view: View, seed: int) -> tuple[list[Deal], list[int]]:
    """Many deals, and the other seats."""
    position, random = position_of(view), generator(seed)
    seeds = [below(random, 1 << 31) for _ in range(CHAINS)]
    deals = [deal for chain in seeds for deal in position.likely_deals(DEALS, chain, LONG_BURN_IN)]
    deals += [tuple(position.sampler.hands(below(random, 1 << 31))) for _ in range(BLIND)]
    return deals, [seat for seat in range(len(view.counts)) if seat != view.seat]


def _shares(masks: list[int]) -> Counter[int]:
    """How many of the masks have each place."""
    found = Counter[int]()
    for mask, times in Counter(masks).items():
        for place in places(mask):
            found[place] += times
    return found


def _card_chances(view: View, hands: list[int]) -> dict[int, float]:
    """By place."""
    found = _shares(hands)
    return {at: found[at] / len(hands) for at in places(_unseen(view))}


def beliefs(view: View, seed: int) -> dict[int, dict[Card, float]]:
    """For each other seat, each unseen card's chance of being in its hand."""
    (deals, seats), cards = _likely_hands(view, seed), view.rules.ranking.cards
    found = {seat: _card_chances(view, [deal[seat] for deal in deals]) for seat in seats}
    return {seat: {cards[at]: chance for at, chance in found[seat].items()} for seat in seats}


def _unseen(view: View) -> int:
    seen = [*view.hand, *view.gone, *view.dragon, *[card for hand in view.shown for card in hand]]
    played = sum([move.mask for _, move in view.history])
    return (1 << 52) - 1 & ~played & ~view.rules.ranking.mask(set(seen))


def holdings(view: View, seed: int) -> dict[str, Any]:
    """As JSON data, for the seats still in: each unseen 2 and ace, each pair, and a way to beat each play."""
    (deals, seats), unseen, cards = _likely_hands(view, seed), _unseen(view), view.rules.ranking.cards
    seats = [seat for seat in seats if view.counts[seat]]
    singles = [_card_chances(view, [deal[seat] for deal in deals]) for seat in seats]
    pairs = [_shares([paired_ranks(deal[seat]) for deal in deals]) for seat in seats]

    def chances(counts: list[int]) -> list[float]:
        return [round(count / len(deals), 3) for count in counts]

    choices = Master().assess(view) if view.legal_moves else []
    plays = [choice.move for choice in choices if 0 < choice.move.size < len(view.hand)][:MOST_PLAYS]
    locked = view.passed if view.rules.lock_out else ()

    @cache
    def beaten(hand: int) -> list[bool]:
        sets = view.rules.ranking.sets_in(hand)
        return [bool(beating(sets, play, view.rules)) for play in plays]

    def answers(number: int, play: Move) -> dict[str, Any]:
        rows = [[seat not in locked and beaten(deal[seat])[number] for seat in seats] for deal in deals]
        *each, anyone = chances([*map(sum, zip(*rows, strict=True)), sum(map(any, rows))])
        return {"move": str(play), "chances": each, "anyone": anyone}

    return {
        "seats": seats,
        "cards": [
            {"card": str(cards[at]), "chances": [round(found[at], 3) for found in singles]}
            for at in reversed(places(unseen))
            if cards[at].rank in TOP_RANKS
        ],
        "pairs": [
            {"rank": cards[at].rank, "chances": chances([found[at] for found in pairs])}
            for at in reversed(places(paired_ranks(unseen)))
        ],
        "plays": [answers(number, play) for number, play in enumerate(plays)],
    }
