"""OpenSpiel's game, state and observer over the protocol that both games meet.

Chance deals one card at a time, and a card's action is its place in `twobad.cards.DECK`.
"""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, ClassVar, Self

import numpy as np
import pyspiel

from twobad.arrays.deals import Encoding
from twobad.cards import DECK, Card, cards_text
from twobad.game import BadInput, Game, Record


class Table(ABC):
    """What one game's rules mean to OpenSpiel. A subclass's `__init__` takes the game's `parameters`."""

    name: ClassVar[str]
    title: ClassVar[str]
    most_players: ClassVar[int]
    parameters: ClassVar[dict[str, Any]]  # the defaults
    players: int
    hand_size: int
    encoding: Encoding
    actions: int
    most_moves: int
    worst: int

    @classmethod
    @abstractmethod
    def parameters_for(cls, view: Any) -> dict[str, Any]:
        """Those of the table that a view comes from."""

    @abstractmethod
    def begin(self, hands: list[list[Card]]) -> Game: ...

    @abstractmethod
    def moves(self, view: Any) -> dict[int, Any]:
        """The move that each legal action stands for, but for those of `wagers`."""

    @abstractmethod
    def describe(self, action: int) -> str:
        """An action, without the hand that it is played from."""

    @abstractmethod
    def history(self, game: Any) -> Iterator[int]:
        """The actions, chance's among them, that lead to a game."""

    @abstractmethod
    def resample(self, game: Any, seat: int, seed: int) -> Game:
        """A game that the seat cannot tell from this one."""

    def wagers(self, view: Any) -> range:
        """The legal actions that name an amount. They can be thousands, so their moves are made on demand."""
        return range(0)

    def move(self, view: Any, action: int) -> Any:
        """None for an action that is not legal."""
        return self.moves(view).get(action)

    def cards_due(self, move: Any) -> int:
        """How many cards chance gives before a move can be made."""
        return 0

    def drawable(self, game: Any, move: Any) -> list[Card]:
        return []

    def play(self, game: Any, move: Any, drawn: tuple[Card, ...]) -> None:
        game.play(move)

    @classmethod
    def of(cls, parameters: dict[str, Any]) -> Self:
        table: Self = _table(cls, tuple(sorted((cls.parameters | parameters).items())))
        return table

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel copies and pickles all that a state holds, and states share their table."""
        return _table, self._key

    def __deepcopy__(self, memo: object) -> Self:
        return self

    _key: tuple[Any, ...]


@lru_cache(maxsize=16)
def _table(kind: Any, parameters: tuple[tuple[str, Any], ...]) -> Any:
    table = kind(**dict(parameters))
    table._key = kind, parameters
    return table


def as_parameter(settings: dict[str, Any]) -> str:
    """JSON with semicolons, since OpenSpiel splits a game's name at its commas."""
    return json.dumps(settings, separators=(";", ":"))


def from_parameter(text: str) -> Any:
    try:
        return json.loads(text.replace(";", ",")) if text.startswith("{") else text
    except (ValueError, RecursionError) as error:
        raise BadInput(f"The rules are not valid JSON: {error}") from error


class State(pyspiel.State):  # type: ignore[misc]
    """`game` is the engine's game, from the end of the deal on."""

    def __init__(self, spiel_game: Any, table: Table) -> None:
        super().__init__(spiel_game)
        self._table = table
        self.game: Game | None = None
        self._cards = b""  # those that chance has given for the deal, or for the draw under way
        self._move: Any = None  # that waits for them

    def current_player(self) -> Any:
        if self.game is None or self._move is not None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.game.turn is None else self.game.turn

    def is_terminal(self) -> bool:
        return self.game is not None and self.game.over

    def returns(self) -> list[float]:
        over = self.game is not None and self.game.over
        return list(map(float, self.game.payoffs() if self.game and over else [0] * self._table.players))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        cards = DECK if self.game is None else self._table.drawable(self.game, self._move)
        left = sorted([card.index for card in cards if card.index not in self._cards])
        return [(index, 1 / len(left)) for index in left]

    def _legal_actions(self, player: int) -> list[int]:
        assert self.game is not None
        view = self.game.view(self.game.turn)
        return [*sorted(self._table.moves(view)), *self._table.wagers(view)]

    def _apply_action(self, action: int) -> None:
        table = self._table
        if self.game is not None and self._move is None:
            if (move := table.move(self.game.view(self.game.turn), action)) is None:
                raise BadInput(f"The action {action} is not legal here")
            self._move = move
        elif action in range(len(DECK)) and action not in self._cards:
            self._cards += bytes([action])
        else:
            raise BadInput(f"Chance cannot give the card {action} here")
        if self.game is None and len(self._cards) == table.players * table.hand_size:
            self.game, self._cards = table.begin(list(map(self._dealt, range(table.players)))), b""
        elif self.game is not None and len(self._cards) == table.cards_due(self._move):
            table.play(self.game, self._move, tuple([DECK[index] for index in self._cards]))
            self._move, self._cards = None, b""

    def _dealt(self, seat: int) -> list[Card]:
        size = self._table.hand_size
        return [DECK[index] for index in self._cards[seat * size : (seat + 1) * size]]

    def _action_to_string(self, player: int, action: int) -> str:
        return f"deal {DECK[action]}" if player == pyspiel.PlayerId.CHANCE else self._table.describe(action)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> State:
        """A state that the player cannot tell from this one. All such deals are equally likely."""
        if self.game is None or self._move is not None:
            raise BadInput("A state cannot be resampled while chance is dealing")
        return state_of(self.get_game(), self._table.resample(self.game, player, int(sampler() * 2**53)))

    def known_to(self, seat: int | None) -> str:
        """All that a seat has seen, in order. For None, what all have seen."""
        if self.game is None:
            own = "" if seat is None else cards_text(self._dealt(seat))
            return f"seat: {seat}\ndealt: {len(self._cards)}\nhand: {own}"
        lines = [f"seat: {seat}", f"turn: {self.game.turn}", _lines(self.game.record(seat))]
        if self._move is not None:
            lines.append(f"drawing: {len(self._cards)} of {self._table.cards_due(self._move)}")
            lines += [self._pending()] * (seat == self.game.turn)
        return "\n".join(lines)

    def _pending(self) -> str:
        return f"{self._move or 'dealt'}: {cards_text([DECK[index] for index in self._cards])}"

    def __str__(self) -> str:
        if self.game is None:
            return self._pending()
        return _lines(self.game.record()) + f"\n{self._pending()}" * bool(self._move)


def _lines(record: Record) -> str:
    parts = [
        f"{name}: {', '.join(record[name])}"
        for name in ("hands", "moves", "drawn", "final")
        if name in record
    ]
    return "\n".join(parts)


def state_of(spiel_game: Any, game: Game) -> State:
    state: State = spiel_game.new_initial_state()
    for action in state._table.history(game):
        state.apply_action(action)
    return state


class Observer:
    """The string recalls everything. The tensor is the environments' observation, which does not."""

    def __init__(self, table: Table, kind: Any, parameters: dict[str, Any] | None) -> None:
        if parameters:
            raise BadInput(f"These observers take no parameters, not {parameters!r:.60}")
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS or not kind.public_info:
            raise BadInput("An observer sees what is public, with one seat's cards or with none")
        self._private, self._encoding = (
            kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER,
            table.encoding,
        )
        has_tensor = self._private and not kind.perfect_recall
        self.tensor = np.zeros(table.encoding.columns.size, np.float32) if has_tensor else None
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = 0 if state.game is None else self._encoding.features(state.game.view(player))

    def string_from(self, state: State, player: int) -> str:
        return state.known_to(player if self._private else None)


def register(kind: type[Table]) -> None:
    kinds = pyspiel.GameType
    game_type = kinds(
        short_name=f"twobad_{kind.name}",
        long_name=kind.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=kind.most_players,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=kind.parameters,
    )

    class SpielGame(pyspiel.Game):  # type: ignore[misc]
        def __init__(self, parameters: dict[str, Any] | None = None) -> None:
            table = self.table = kind.of(parameters or {})
            info = pyspiel.GameInfo(
                num_distinct_actions=table.actions,
                max_chance_outcomes=len(DECK),
                num_players=table.players,
                min_utility=table.worst,
                max_utility=-table.worst * (table.players - 1),
                utility_sum=0.0,
                max_game_length=table.most_moves,
            )
            super().__init__(game_type, info, parameters or {})

        def new_initial_state(self) -> State:
            return State(self, self.table)

        def make_py_observer(
            self, iig_obs_type: Any = None, params: dict[str, Any] | None = None
        ) -> Observer:
            return Observer(
                self.table, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False), params
            )

    pyspiel.register_game(game_type, SpielGame)
