"""Many deals in progress with one bot to call on: what they offer, and the form that the engine plays."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from twobad.arena.duplicate import Table, play_turn, seed_for
from twobad.arena.entrants import Entrant, crash
from twobad.bots import Bot
from twobad.bots.columns import Columns
from twobad.game import Game, Record

Numbers = NDArray[np.int64]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]


class Encoding(Protocol):
    """A seat's view as numbers from 0 to 1, and its moves as numbered actions."""

    columns: Columns
    actions: int

    def features(self, view: Any) -> Floats: ...

    def moves(self, view: Any) -> dict[int, Any]:
        """The move that each legal action stands for."""

    def action(self, view: Any, move: Any) -> int:
        """The action that is nearest to a legal move."""


class Decided(NamedTuple):
    """What the bot did in some games. Game `g` has the entries from `offsets[g]` up to `offsets[g + 1]`."""

    actions: Numbers
    texts: list[str]
    offsets: Numbers
    legal: Numbers  # this and the next two have an entry for each legal action, rising within a game
    probabilities: Floats  # by which the bot played
    policy: Floats  # the bot's opinion of the moves. It differs for a bot that always makes its likeliest

    @classmethod
    def of(
        cls, actions: Numbers, texts: list[str], masks: Flags, probabilities: Floats, policy: Floats
    ) -> Decided:
        """From arrays with a row a game and a column an action."""
        offsets = np.concatenate(([0], masks.sum(1).cumsum()))
        return cls(actions, texts, offsets, np.nonzero(masks)[1], probabilities[masks], policy[masks])


class Deals(ABC):
    """`games` always lists the numbers of some of the deals, rising. Call `reset` first."""

    size: int
    players: int
    encoding: Encoding

    @property
    @abstractmethod
    def turn(self) -> Numbers:
        """Each deal's seat to act, or -1."""

    @property
    @abstractmethod
    def forced(self) -> Flags:
        """Whether that seat has just one legal move."""

    @abstractmethod
    def reset(self, games: Numbers) -> None: ...

    @abstractmethod
    def features(self, games: Numbers, seats: Numbers) -> Floats: ...

    @abstractmethod
    def masks(self, games: Numbers) -> Flags:
        """The legal actions of the seat to act."""

    @abstractmethod
    def play(self, games: Numbers, actions: Numbers) -> None:
        """Make these legal actions."""

    @abstractmethod
    def advance(self, games: Numbers) -> None:
        """Let the bot make one move."""

    @abstractmethod
    def decide(self, games: Numbers) -> Decided:
        """The same, and say what it did."""

    @abstractmethod
    def payoffs(self) -> Numbers:
        """A row a deal: zeros until it is over."""

    @abstractmethod
    def record(self, game: int) -> Record:
        """A deal's record so far."""


class EngineDeals(Deals):
    """For a bot that plays from views."""

    def __init__(self, size: int, table: Table, encoding: Encoding, bot: Entrant, seed: int) -> None:
        self.size, self.players, self.encoding = size, table.players, encoding
        self._table, self._bot, self._seed, self._dealt = table, bot, seed, 0
        self._games: dict[int, Game] = {}
        self._seats: dict[int, list[Bot]] = {}
        self._places: dict[int, str] = {}

    @property
    def turn(self) -> Numbers:
        return np.array([-1 if game.turn is None else game.turn for game in self._games.values()])

    @property
    def forced(self) -> Flags:
        return np.array([len(game.legal_moves()) == 1 for game in self._games.values()])

    def reset(self, games: Numbers) -> None:
        for number in games.tolist():
            seeds = [seed_for(self._seed, "bot", self._dealt, seat) for seat in range(self.players)]
            self._games[number] = self._table.deal(seed_for(self._seed, "deal", self._dealt))
            self._seats[number] = list(map(self._bot.make, seeds))
            self._places[number] = f"; the seats' bots had seeds {seeds}"
            self._dealt += 1

    def features(self, games: Numbers, seats: Numbers) -> Floats:
        rows = np.empty((len(games), self.encoding.columns.size), np.float32)
        for row, number, seat in zip(rows, games.tolist(), seats.tolist(), strict=True):
            row[:] = self.encoding.features(self._games[number].view(seat))
        return rows

    def masks(self, games: Numbers) -> Flags:
        masks = np.zeros((len(games), self.encoding.actions), np.bool_)
        for mask, number in zip(masks, games.tolist(), strict=True):
            mask[list(self.encoding.moves(self._view(number)))] = True
        return masks

    def play(self, games: Numbers, actions: Numbers) -> None:
        for number, action in zip(games.tolist(), actions.tolist(), strict=True):
            self._games[number].play(self.encoding.moves(self._view(number))[action])

    def advance(self, games: Numbers) -> None:
        for number in games.tolist():
            play_turn(self._games[number], self._on_turn(number), self._bot.name, self._places[number])

    def decide(self, games: Numbers) -> Decided:
        masks, actions, texts = self.masks(games), np.empty(len(games), np.int64), []
        probabilities, policy = np.zeros((2, *masks.shape), np.float32)
        for row, number in enumerate(games.tolist()):
            view, mix, bot = self._view(number), self._mix(number), self._on_turn(number)
            self.advance(games[row : row + 1])
            texts.append(self._games[number].record()["moves"][-1])
            actions[row] = self.encoding.action(view, texts[-1])
            for move, probability in mix or [(texts[-1], 1.0)]:
                policy[row, self.encoding.action(view, move)] += probability
            if getattr(bot, "deterministic", False):
                probabilities[row, actions[row]] = 1
            else:
                probabilities[row] = policy[row]
        return Decided.of(actions, texts, masks, probabilities, policy)

    def _mix(self, number: int) -> list[tuple[Any, float]]:
        """Each move and its probability, if the bot has `assess` to tell them."""
        assess = getattr(self._on_turn(number), "assess", lambda view: ())
        try:
            return [(choice[0], choice[1]) for choice in assess(self._view(number))]
        except Exception as error:
            record = self._games[number].record()
            raise crash(self._bot.name, error, f"in assess{self._places[number]}", record) from None

    def payoffs(self) -> Numbers:
        return np.array(
            [game.payoffs() if game.over else [0] * self.players for game in self._games.values()]
        )

    def record(self, game: int) -> Record:
        return self._games[game].record()

    def _view(self, number: int) -> Any:
        return self._games[number].view(self._games[number].turn)

    def _on_turn(self, number: int) -> Bot:
        return self._seats[number][self._games[number].turn or 0]


def flags_for(games: Numbers, size: int) -> Flags:
    chosen = np.zeros(size, np.bool_)
    chosen[games] = True
    return chosen


def bits_of(masks: Numbers) -> NDArray[np.uint8]:
    """A new last axis of the 52 bits of each mask, from the lowest."""
    octets = np.ascontiguousarray(masks, "<i8")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=52, bitorder="little")


def own_first(rows: NDArray[Any], seats: Numbers) -> NDArray[Any]:
    """Flatten an entry for each game and seat, going round the table from these seats."""
    games, players, width = rows.shape
    order = (seats[:, None] + np.arange(players)) % players
    turned: NDArray[Any] = rows[np.arange(games)[:, None], order].reshape(games, players * width)
    return turned
