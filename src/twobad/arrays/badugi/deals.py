"""Badugi deals in the kernels, for the bots that have a batched form."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from twobad.arrays.badugi import encoding as code
from twobad.arrays.badugi.encoding import SEAT, Encoding
from twobad.arrays.deals import Deals, Decided, Flags, Floats, Numbers, bits_of, flags_for, own_first
from twobad.fast.badugi import ACTIONS, CARDS, Batch, BatchMaster
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.master import PolicyOutput, cards_text
from twobad.game import RECORD_FORMAT, BadInput, Record

BOTS = ("badugi/random@1", "badugi/master@3")
_COLUMN = np.array([card.index for card in CARDS])
_PLACE = _COLUMN.argsort()
_DRAWS = code.DRAW + np.array(at.DRAWS)
# By phase, the action of each of the kernel's legal moves; and the other way round.
_ACTION = np.zeros((3, 16), np.int64)
_ACTION[at.BETTING, :4] = code.FOLD, code.CALL, code.LEAST_RAISE, code.MOST_RAISE
_ACTION[at.DRAWING], _ACTION[at.SHOWDOWN, :2] = _DRAWS, (code.SHOW, code.MUCK)
_CHOICE = np.array([0, 1, 2, 2, 3, 0, 1, *np.argsort(_DRAWS)])


class KernelDeals(Deals):
    encoding: Encoding

    def __init__(self, size: int, encoding: Encoding, bot: str, seed: int) -> None:
        rules = encoding.rules
        self.size, self.players, self.encoding, self._bot = size, len(rules.stacks), encoding, bot
        self._batch = Batch(size, rules.stacks, rules.blinds, rules.betting, seed=seed, threads=1)
        self._rows, self._random = self._batch.rows, np.random.default_rng([seed, 1])
        self._dealt, self._settings = self._batch.hands.copy(), rules.to_dict()
        self._taken = np.zeros((size, self.players, 4), np.int64)  # in each seat's draw before each round
        self._master_seed = 0

    @cached_property
    def _master(self) -> BatchMaster | None:
        return BatchMaster(self._bot) if self._bot.startswith("badugi/master") else None

    def __getstate__(self) -> dict[str, Any]:
        """A copy loads the weights for itself."""
        return {name: value for name, value in vars(self).items() if name != "_master"}

    @property
    def turn(self) -> Numbers:
        return self._batch.turn

    @property
    def forced(self) -> Flags:
        return np.zeros(self.size, np.bool_)

    def reset(self, games: Numbers) -> None:
        self._batch.reset(flags_for(games, self.size))
        self._dealt[games] = self._batch.hands[games]
        if self._master:  # or it would always play one hand one way
            self._master_seed = int(self._random.integers(1 << 63))

    def features(self, games: Numbers, seats: Numbers) -> Floats:
        rows, count, chips = self._rows[games], len(games), sum(self.encoding.rules.stacks)
        cards, each = np.zeros((count, 5, 52), np.float32), np.arange(count)
        held = np.nonzero(bits_of(rows[each, at.HANDS + seats]))[1].reshape(count, 4)
        cards[each[:, None], np.arange(4), _COLUMN[held[:, ::-1]]] = 1
        cards[:, 4] = bits_of(rows[each, at.DISCARDS + seats])[:, _PLACE]
        stage = rows[:, [at.PHASE]] == np.arange(3), rows[:, [at.ROUND]] == np.arange(4)
        table = rows[:, [at.POT, at.TO_CALL]] / chips
        parts = (cards.reshape(count, 5 * 52), *stage, table, own_first(self._seats(rows, chips), seats))
        return np.hstack(parts, dtype=np.float32)

    def _seats(self, rows: Numbers, chips: int) -> Floats:
        seats, each = np.zeros((len(rows), self.players, SEAT.size), np.float32), np.arange(self.players)
        stacks, folded = rows[:, at.STACKS + each], rows[:, [at.FOLDED]] >> each & 1
        all_in, over = (stacks == 0) & (folded == 0), rows[:, [at.TURN]] < 0
        stacks = np.where(over, rows[:, at.STARTING_STACKS + each] + rows[:, at.PAYOFFS + each], stacks)
        seats[..., code.POSITION] = each / (self.players - 1)
        seats[..., code.STACK], seats[..., code.BET] = stacks / chips, rows[:, at.BETS + each] / chips
        status = folded, rows[:, [at.MUCKED]] >> each & 1, all_in, rows[:, [at.TURN]] == each
        seats[..., code.STATUS : code.DRAWS] = np.stack(status, -1)
        games, moves = np.nonzero(np.arange(at.MAX_HISTORY) < rows[:, [at.MOVES]])
        seat, round, action, amount = at.unpack_move(rows[games, at.HISTORY + moves])  # type: ignore[arg-type]
        facts = np.array((games, seat, round, amount))
        game, drawer, draw, taken = facts[:, np.isin(action, (at.PAT, at.DISCARD))]
        seats[game, drawer, code.DRAWS + draw - 1] = (1 + taken) / 5
        game, raiser, raised, _ = facts[:, np.isin(action, (at.BET, at.RAISE))]
        np.add.at(seats, (game, raiser, code.RAISES + raised), 0.25)
        # Once a seat is all-in, all the hands that reach the showdown are turned up.
        shown = over & all_in.any(1, keepdims=True) & (rows[:, [at.LEFT]] > 1) & (folded == 0)
        shown[tuple(facts[:2, action == at.SHOW])] = True
        seats[shown, :52] = bits_of(rows[:, at.HANDS + each][shown])[:, _PLACE]
        return np.minimum(seats, 1)

    def _raises(self, games: Numbers) -> Numbers:
        """The totals of the three actions that raise, or 0 for one that is not offered."""
        rows = self._rows[games, : at.POSTED]
        least, most, price = rows[:, at.LEAST], rows[:, at.MOST], rows[:, at.PRICE]
        bet = rows[np.arange(len(games)), at.BETS + rows[:, at.TURN]]
        half = price + (rows[:, at.POT] + price - bet) // 2
        return np.column_stack((least, half * ((least < half) & (half < most)), most * (most > least)))

    def masks(self, games: Numbers) -> Flags:
        masks, phase = (
            np.empty((len(games), self.encoding.actions), np.bool_),
            self._rows[games, at.PHASE, None],
        )
        masks[:, : code.LEAST_RAISE], masks[:, code.DRAW :] = phase == at.BETTING, phase == at.DRAWING
        masks[:, code.LEAST_RAISE : code.SHOW] = self._raises(games) > 0
        masks[:, code.SHOW : code.DRAW] = phase == at.SHOWDOWN
        return masks

    def play(self, games: Numbers, actions: Numbers) -> None:
        self._step(games, _CHOICE[actions], self._raises(games)[:, 1] * (actions == code.HALF_POT_RAISE))

    def advance(self, games: Numbers) -> None:
        mixes = self._mix(games)
        made = np.arange(len(games)), mixes.made
        self._step(games, mixes.choices[made], mixes.totals[made])

    def _mix(self, games: Numbers) -> PolicyOutput:
        if self._master:
            self._master.seed = self._master_seed
            return self._master.judge(self._batch, games)
        options, choices = self._batch.options[games, None], np.tile(np.arange(16), (len(games), 1))
        made = (self._random.random(len(games)) * options[:, 0]).astype(np.int64)
        return PolicyOutput(games, choices, 0 * choices, (choices < options) / options, made)

    def decide(self, games: Numbers) -> Decided:
        mixes, rows, raises = self._mix(games), np.arange(len(games)), self._raises(games)[:, None]
        gaps = np.where(raises > 0, abs(raises - mixes.totals[..., None]), 1 << 62)
        plain = _ACTION[self._rows[games, at.PHASE, None], mixes.choices]
        actions = np.where(mixes.totals > 0, code.LEAST_RAISE + gaps.argmin(-1), plain)
        chances = np.zeros((len(games), self.encoding.actions), np.float32)
        np.add.at(chances, (rows[:, None], actions), mixes.probabilities)
        masks = self.masks(games)
        self._step(games, mixes.choices[rows, mixes.made], mixes.totals[rows, mixes.made])
        events = self._rows[games, at.HISTORY + self._rows[games, at.MOVES] - 1]
        texts = list(map(self._move_text, games.tolist(), events.tolist()))
        return Decided.of(actions[rows, mixes.made], texts, masks, chances, chances)

    def _step(self, games: Numbers, choices: Numbers, totals: Numbers) -> None:
        given = np.zeros((2, self.size), np.int64)
        given[:, games] = choices, totals
        drawing = games[self._rows[games, at.PHASE] == at.DRAWING]
        seats, rounds = self._rows[drawing, at.TURN], self._rows[drawing, at.ROUND]
        before = self._rows[drawing, at.HANDS + seats]
        self._batch.step(*given, where=flags_for(games, self.size))
        kept = before ^ self._rows[drawing, at.THROWN + 3 * seats + rounds - 1]
        self._taken[drawing, seats, rounds] = self._rows[drawing, at.HANDS + seats] ^ kept

    def payoffs(self) -> Numbers:
        return self._batch.payoffs()

    def record(self, game: int) -> Record:
        row, taken = self._rows[game].tolist(), self._taken[game].tolist()
        if row[at.MOVES] > at.MAX_HISTORY:
            raise BadInput(f"The kernels record {at.MAX_HISTORY} moves, and this deal had {row[at.MOVES]}")
        events = row[at.HISTORY : at.HISTORY + row[at.MOVES]]
        return {
            "format": RECORD_FORMAT,
            "game": "badugi",
            **self._settings,
            "hands": list(map(cards_text, self._dealt[game].tolist())),
            "moves": [self._move_text(game, event) for event in events],
            "drawn": [
                cards_text(taken[seat][round])
                for seat, round, action, _ in map(_unpack_move, events)
                if at.PAT <= action <= at.DISCARD
            ],
            "final": list(map(cards_text, row[at.HANDS : at.HANDS + self.players])),
            "payoffs": row[at.PAYOFFS : at.PAYOFFS + self.players] if row[at.TURN] < 0 else None,
        }

    def _move_text(self, game: int, event: int) -> str:
        seat, round, action, amount = _unpack_move(event)
        if action == at.DISCARD:
            return f"discard {cards_text(self._rows.item(game, at.THROWN + 3 * seat + round - 1))}"
        return f"{ACTIONS[action]} {amount}" if at.BET <= action <= at.RAISE else ACTIONS[action]


_unpack_move = lru_cache(maxsize=1 << 14)(at.unpack_move)
