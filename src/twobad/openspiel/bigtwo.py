"""Big Two for OpenSpiel. An action is the pass, or a set's place among all the sets in the deck."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar

from twobad.arrays.bigtwo.encoding import EverySet
from twobad.bigtwo import Game, Move, Rules, View, sample
from twobad.bigtwo.scoring import worst_payoff
from twobad.cards import DECK, Card, parse_cards
from twobad.game import BadInput
from twobad.openspiel import base


class Table(base.Table):
    name, title, most_players = "bigtwo", "Big Two", 4
    parameters: ClassVar = {"rules": "classic", "players": 4}
    encoding: EverySet

    def __init__(self, rules: str, players: int) -> None:
        self.rules, self.players = Rules.of(base.from_parameter(rules)), players
        self.rules.check_players(players)
        self.hand_size, self.encoding = 17 if self.rules.seventeen else 13, EverySet(self.rules, players)
        self.actions, self.worst = self.encoding.actions, worst_payoff(self.rules, players)
        self.most_moves = players * len(DECK)  # each card, and the passes after it

    @classmethod
    def parameters_for(cls, view: View) -> dict[str, Any]:
        sizes = [*view.counts]
        for seat, move in view.history:
            sizes[seat] += move.size
        whole = sorted(sizes) == ([17, 17, 18] if view.rules.seventeen else [13] * len(sizes))
        if view.leader is not None or not whole:
            raise BadInput("OpenSpiel's Big Two starts from a whole deal, in which the lowest card leads")
        return {"rules": base.as_parameter(view.rules.to_dict()), "players": len(sizes)}

    def begin(self, hands: list[list[Card]]) -> Game:
        if self.rules.seventeen:  # the odd card goes to whoever was dealt the lowest
            mask = self.rules.ranking.mask
            lowest = min(hands, key=lambda hand: mask(hand) & -mask(hand))
            lowest += set(DECK).difference(*hands)
        return Game(hands, self.rules)

    def moves(self, view: View) -> dict[int, Move]:
        return self.encoding.moves(view)

    def describe(self, action: int) -> str:
        return str(self.encoding.sets[action])

    def history(self, game: Game) -> Iterator[int]:
        for hand in game.record()["hands"]:
            yield from [card.index for card in parse_cards(hand)[: self.hand_size]]
        yield from [self.encoding.number(move) for _, move in game.view(None).history]

    def resample(self, game: Game, seat: int, seed: int) -> Game:
        return sample(game.view(seat), seed)
