"""Badugi for OpenSpiel. The actions are the environments', but each total of a bet or raise has its own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar

from twobad.analysis.badugi.completion import fill_in
from twobad.arena.badugi import STACK, table_rules
from twobad.arrays.badugi import encoding as code
from twobad.badugi import Game, Move, View, replay
from twobad.badugi.betting import worst_payoff
from twobad.badugi.hands import highest_first
from twobad.badugi.moves import bet, raise_to
from twobad.cards import Card, parse_cards
from twobad.game import BadInput
from twobad.openspiel import base

RAISE = code.Encoding.actions  # plus the total
MOST_CHIPS = 10_000
_NAMES = {
    code.FOLD: "fold",
    code.CALL: "check or call",
    code.SHOW: "show",
    code.MUCK: "muck",
    code.DRAW: "pat",
}


class Table(base.Table):
    name, title, most_players = "badugi", "Badugi", 8
    parameters: ClassVar = {"players": 2, "betting": "limit", "stack": STACK}
    hand_size = 4

    def __init__(self, players: int, betting: str, stack: int) -> None:
        self.rules, self.players = table_rules(players, betting, stack), players
        if stack > MOST_CHIPS:
            raise BadInput(
                f"Each total of a bet is an action, so a stack is at most {MOST_CHIPS:,}, not {stack:,}"
            )
        self.encoding, self.worst = code.Encoding(self.rules), worst_payoff(self.rules)
        self.actions = RAISE - self.worst + 1
        # A raise adds a chip at least, and all may answer it. Each seat also checks, draws and shows.
        self.most_moves = players * (8 - self.worst)

    @classmethod
    def parameters_for(cls, view: View) -> dict[str, Any]:
        parameters: dict[str, Any] = {
            "players": view.players,
            "betting": view.betting,
            "stack": view.rules.stacks[0],
        }
        if view.rules != table_rules(**parameters):
            raise BadInput("OpenSpiel's Badugi has equal stacks, blinds of 1 and 2, and no room settings")
        return parameters

    def begin(self, hands: list[list[Card]]) -> Game:
        return Game(rules=self.rules, hands=hands, seed=0)

    def moves(self, view: View) -> dict[int, Move]:
        return {action: move for action, move in self.encoding.moves(view).items() if not move.amount}

    def wagers(self, view: View) -> range:
        return (
            range(RAISE + view.raise_range[0], RAISE + view.raise_range[1] + 1)
            if view.raise_range
            else range(0)
        )

    def move(self, view: View, action: int) -> Move | None:
        if action not in self.wagers(view):
            return self.moves(view).get(action)
        return (bet if view.legal_moves[-1].action == "bet" else raise_to)(int(action) - RAISE)

    def describe(self, action: int) -> str:
        if action >= RAISE:
            return f"bet or raise to {action - RAISE}"
        places = [str(place + 1) for place in range(4) if action - code.DRAW >> place & 1]
        return _NAMES.get(action) or (
            f"discard places {' '.join(places)}" if action > code.DRAW else "unused"
        )

    def cards_due(self, move: Move) -> int:
        return len(move.cards)

    def drawable(self, game: Game, move: Move) -> list[Card]:
        return game.dealer.drawable(game.turn or 0, len(move.cards))

    def play(self, game: Game, move: Move, drawn: tuple[Card, ...]) -> None:
        if drawn:
            game.dealer.arrange(highest_first(drawn))  # their order tells a player nothing
        game.play(move)

    def history(self, game: Game) -> Iterator[int]:
        record = game.record()
        yield from [card.index for hand in game.dealer.dealt for card in hand]
        earlier, drawn = replay(record, 0), iter(record["drawn"])
        for text, event in zip(record["moves"], game.view(None).history, strict=True):
            raising = event.action in ("bet", "raise")
            yield RAISE + event.amount if raising else self.encoding.action(earlier.view(earlier.turn), text)
            if event.action in ("pat", "discard"):
                yield from [card.index for card in parse_cards(next(drawn))]
            earlier.play(text)

    def resample(self, game: Game, seat: int, seed: int) -> Game:
        """From the seat's record, since its view does not say which draw brought which card."""
        now = game.view(None)
        return fill_in(game.record(seat), now, {other: it for other, it in enumerate(now.shown) if it}, seed)
