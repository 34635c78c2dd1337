"""One seat's position inside the module."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from operator import or_

from twobad import compiled
from twobad.bigtwo import PASS, Game, Move, View, replay
from twobad.bigtwo.sampling import Sampler
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.master2.columns import BELIEF_SIZE, EVIDENCE_SIZE, MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.search import layout as at
from twobad.bots.bigtwo.search.rows import public_row
from twobad.bots.network import OVERREAD, load_layers
from twobad.compiled.instance import Argument
from twobad.game import BadInput

Deal = tuple[int, ...]  # each seat's hidden cards, as a mask

# How the others are taken to play: by Master's logits times SHARPNESS, and any move has a chance of at least
# DOUBT for each card that they still hide. With less doubt about a long hand, a chain would hardly move.
SHARPNESS, DOUBT = 2.5, 0.002
# Steps of a chain. They cost more the more moves there are to explain, so a short history gets more of them.
BURN_IN, SPACING, MOST_SPACING = 400, 10, 50
MOST_KEPT = 20_000  # payoffs of one move; near the end of a deal, the same few deals come again and again


def fits(view: View) -> bool:
    """Whether every hand that was dealt is small enough for the module."""
    sizes = list(view.counts)
    for seat, move in view.history:
        sizes[seat] += move.size
    return max(sizes) <= at.MOST_CARDS


class _Memory:
    """The arguments of the kernels in `twobad.fast.bigtwo.search`."""

    def __init__(self, module: compiled.Instance) -> None:
        features = 3 * (EVIDENCE_SIZE + BELIEF_SIZE) + STATE_SIZE + at.MOST_SETS * MOVE_SIZE + OVERREAD
        self.call, zeros = module.call, module.zeros
        self.layers = load_layers(module, list(Master().network.layers.values()))
        self.work = zeros("q", 1)
        self.scratch = zeros("q", 7, at.MOST_SETS), zeros("h", features), zeros("i", 3, at.WIDEST), self.work
        self.table, self.rows = zeros("q", at.TABLE_SIZE), zeros("q", at.MOST_MOVES + 2, at.GAME_SIZE)
        self.moves = zeros("q", at.MOST_MOVES + 1)
        cache, self.model = (zeros("q", at.CACHE_SIZE, 2), zeros("d", at.CACHE_SIZE)), zeros("d", 5)
        self.history = self.table, self.rows, self.moves, *cache, self.model
        self.deals, self.payoffs = zeros("q", at.MOST_DEALS, 4), zeros("q", at.MOST_DEALS)
        self.holds: Position | None = None


class Position:
    """Draws deals that fit a view, and plays them out. The same seeds give the same results everywhere."""

    def __init__(self, view: View) -> None:
        if not fits(view):
            raise BadInput(f"Master searches only deals with up to {at.MOST_CARDS} cards in a hand")
        self.view, self.sampler, mask = view, Sampler(view), view.rules.ranking.mask
        hidden = self.sampler.hands(0)
        start = replay(self.sampler.game(hidden).record(), 0)
        views = [start.view(seat) for seat in range(start.players)]
        hands = [mask(it.hand) for it in views]
        self._known = [hand ^ cards for hand, cards in zip(hands, hidden, strict=True)]
        self._start = public_row(views[0])
        self._start[at.HANDS : at.HANDS + start.players] = hands
        self._start[at.OPENING] = mask([it.opening for it in views if it.opening])
        self._moves = [move.mask for _, move in view.history[view.given :]]
        self._evidence = sum([self.sampler.wanted[seat] > 0 for seat, _ in view.history[view.given :]])
        self._payoffs: dict[Move, dict[Deal, int]] = {}
        self.work = 0  # the network's so far, which stands for time and is the same on every machine

    def likely_deals(self, count: int, seed: int, burn_in: int = BURN_IN) -> list[Deal]:
        """Up to `count` deals from one Markov chain, each as likely as it makes the others' moves.

        Neighbours are alike, so only different seeds give independent deals.
        """
        start = tuple(self.sampler.hands(seed))
        if not any(start):
            return [start] * count
        memory, players = self._memory([start]), len(start)
        spacing = max(SPACING, MOST_SPACING // (1 + self._evidence))
        steps = self.sampler.unseen, seed & (1 << 63) - 1, burn_in, spacing
        self._call("bigtwo.walk", memory, count, *steps)
        hands, unseen = memory.deals.read(4 * count), self.sampler.unseen
        deals = [tuple([hand & unseen for hand in hands[at : at + players]]) for at in range(0, 4 * count, 4)]
        # The chain knows only that the moves were legal, and not what a dragon or the first lead rules out.
        return [deal for deal in deals if not self.sampler.faults(list(deal))] or [start]

    def game(self, deal: Deal) -> Game:
        return self.sampler.game(list(deal))

    def payoffs(self, move: Move, deals: Sequence[Deal]) -> list[int]:
        """What the seat on turn earns in each deal by this move, with Master in every seat after it."""
        known = self._payoffs.get(move, {})
        known = self._payoffs[move] = known if len(known) < MOST_KEPT else {}
        fresh = [deal for deal in dict.fromkeys(deals) if deal not in known]
        for first in range(0, len(fresh), at.MOST_DEALS):
            some = fresh[first : first + at.MOST_DEALS]
            known.update(zip(some, self._play_out(move, some)[0].payoffs.read(len(some)), strict=True))
        return [known[deal] for deal in deals]

    def line(self, move: Move, deal: Deal) -> list[Move]:
        """The moves of one play-out, from this one to the last."""
        memory, length = self._play_out(move, [deal])
        made = memory.moves.read(length)[len(self._moves) :]
        return [self.view.rules.ranking.find(cards) or PASS for cards in made]

    def _play_out(self, move: Move, deals: Sequence[Deal]) -> tuple[_Memory, int]:
        if move not in self.view.legal_moves:
            raise BadInput(f"{move} is not a legal move here")
        memory = self._memory(deals)
        return memory, self._call("bigtwo.play_out", memory, len(deals), move.mask, memory.payoffs)

    def _call(self, kernel: str, memory: _Memory, *rest: Argument) -> int:
        memory.work.write([0])
        position = memory.layers, memory.scratch, memory.history, len(self._moves)
        result = memory.call(kernel, *position, memory.deals, *rest)
        self.work += memory.work.read(1)[0]
        return result

    def _memory(self, deals: Sequence[Deal]) -> _Memory:
        """This thread's, holding this position and these deals."""
        memory, empty = compiled.instance().keep(_Memory), [0] * (4 - len(self._known))
        if memory.holds is not self:
            memory.table.write(at.table_row(self.view.rules, len(self._known)))
            memory.model.write([SHARPNESS, *[DOUBT * cards for cards in self.sampler.wanted]])
            memory.rows.write(self._start)
            memory.moves.write(self._moves)
            memory.call("bigtwo.replay", memory.scratch, memory.history, len(self._moves))
            memory.holds = self
        hands: list[int] = []
        for deal in deals:
            hands += map(or_, self._known, deal)
            hands += empty
        memory.deals.write(hands)
        return memory


def position_of(view: View) -> Position:
    """The same object for the next few calls, which share its work."""
    return _position_of(view, view.leader)


@lru_cache(maxsize=4)
def _position_of(view: View, leader: int | None) -> Position:
    """Views that differ only in their leader are equal."""
    return Position(view)
