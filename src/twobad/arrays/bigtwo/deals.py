"""Big Two deals in the kernels, for the bots that have a batched form."""

from __future__ import annotations

from functools import cache

import numpy as np

from twobad.arrays.bigtwo.encoding import Compact
from twobad.arrays.deals import Deals, Decided, Flags, Floats, Numbers, flags_for
from twobad.bigtwo.sets import Ranking
from twobad.bots.bigtwo.search import layout as at
from twobad.fast.batch import entries_of, offsets_of
from twobad.fast.bigtwo import Batch, BatchMaster
from twobad.fast.bigtwo.stepping import choose_greedily
from twobad.game import RECORD_FORMAT, Record

BOTS = ("bigtwo/random@1", "bigtwo/greedy@1", "bigtwo/master@1", "bigtwo/master@2")
JUDGED = 384  # games at a time, since the features of a first lead take 10 KB
MOST_MOVES = 4 * 52  # each card, and three passes after it


class KernelDeals(Deals):
    encoding: Compact

    def __init__(self, size: int, encoding: Compact, bot: str, seed: int) -> None:
        self.size, self.players, self.encoding, self._bot = size, encoding.players, encoding, bot
        self._batch = Batch(size, encoding.rules, self.players, seed, threads=1)
        self._random = np.random.default_rng([seed, 1])
        self._dealt, self._first = self._batch.hands.copy(), self._batch.turn.copy()
        self._moves, self._made = np.zeros((size, MOST_MOVES), np.int64), np.zeros(size, np.int64)
        self._settings = encoding.rules.to_dict()
        self._move_texts = _MoveTexts(encoding.rules.ranking)
        self._master = BatchMaster(bot) if bot.startswith("bigtwo/master") else None

    @property
    def turn(self) -> Numbers:
        return self._batch.turn

    @property
    def forced(self) -> Flags:
        forced: Flags = self._batch.options == 1
        return forced

    def reset(self, games: Numbers) -> None:
        self._batch.reset(flags_for(games, self.size))
        hands = self._dealt[games] = self._batch.hands[games]
        self._first[games], self._made[games] = (hands & -hands).argmin(1), 0

    def features(self, games: Numbers, seats: Numbers) -> Floats:
        rows = self._batch.rows[games, : at.GONE]
        hands = rows[:, at.HANDS : at.HANDS + self.players]
        table = rows[:, at.PILE], rows[:, at.PILE_SEAT], rows[:, at.PASSED]
        own = hands[np.arange(len(games)), seats]
        return self.encoding.encode(seats, own, *table, self._dealt[games] ^ hands, np.bitwise_count(hands))

    def _legal(self, games: Numbers) -> tuple[Numbers, Numbers]:
        """For each legal move of these games: its game's place in the list, and its action."""
        offsets, cards = self._batch.legal_moves()
        rows, entries = entries_of(offsets, games)
        hands = self._batch.hands[games, self.turn[games]]
        return rows, self.encoding.numbers(hands[rows], cards[entries])

    def masks(self, games: Numbers) -> Flags:
        masks = np.zeros((len(games), self.encoding.actions), np.bool_)
        masks[self._legal(games)] = True
        return masks

    def play(self, games: Numbers, actions: Numbers) -> None:
        rows, legal = self._legal(games)
        self._step(
            games, np.flatnonzero(legal == actions[rows]) - offsets_of(self._batch.options[games])[:-1]
        )

    def advance(self, games: Numbers) -> None:
        self._step(games, self._choose(games))

    def _choose(self, games: Numbers) -> Numbers:
        if self._master:
            return self._master.act(self._batch, games)[games]
        choices, options = np.zeros(len(games), np.int64), self._batch.options[games]
        if "greedy" in self._bot:
            self._batch.run(choose_greedily, len(games), games, choices)
        else:
            choices[options > 1] = self._random.random((options > 1).sum()) * options[options > 1]
        return choices

    def decide(self, games: Numbers) -> Decided:
        (rows, legal), options = self._legal(games), self._batch.options[games]
        offsets = offsets_of(options)
        if self._master:
            parts = np.split(games, range(JUDGED, len(games), JUDGED))
            judged = [self._master.judge(self._batch, part)[1:] for part in parts]
            choices, policy = map(np.concatenate, zip(*judged, strict=True))
        else:
            choices = self._choose(games)
        probabilities = np.zeros(len(legal))
        probabilities[offsets[:-1] + choices] = 1
        if not self._master:
            policy = probabilities = 1 / options[rows] if "random" in self._bot else probabilities
        rising = np.argsort(rows * self.encoding.actions + legal)
        chances = [it[rising].astype(np.float32) for it in (probabilities, policy)]
        texts = self._texts(self._step(games, choices))
        return Decided(legal[offsets[:-1] + choices], texts, offsets, legal[rising], *chances)

    def _step(self, games: Numbers, choices: Numbers) -> Numbers:
        """Gives the cards played."""
        every, before = np.zeros(self.size, np.int64), self._batch.rows[games, at.GONE]
        every[games] = choices
        self._batch.step(every, where=flags_for(games, self.size))
        played: Numbers = self._batch.rows[games, at.GONE] ^ before
        self._moves[games, self._made[games]] = played
        self._made[games] += 1
        return played

    def payoffs(self) -> Numbers:
        return self._batch.payoffs()

    def record(self, game: int) -> Record:
        row, ranking = self._batch.rows[game], self.encoding.rules.ranking
        return {
            "format": RECORD_FORMAT,
            "game": "bigtwo",
            "rules": self._settings,
            "hands": [_text_of(ranking, hand) for hand in self._dealt[game].tolist()],
            "leader": None,
            "first": int(self._first[game]),
            "moves": self._texts(self._moves[game, : self._made[game]]),
            "payoffs": row[at.PAYOFFS : at.PAYOFFS + self.players].tolist() if row[at.TURN] < 0 else None,
        }

    def _texts(self, moves: Numbers) -> list[str]:
        return list(map(self._move_texts.__getitem__, moves.tolist()))


class _MoveTexts(dict[int, str]):
    def __init__(self, ranking: Ranking) -> None:
        super().__init__({0: "pass"})
        self._ranking = ranking

    def __missing__(self, mask: int) -> str:
        return self.setdefault(mask, _text_of(self._ranking, mask))


def _text_of(ranking: Ranking, mask: int) -> str:
    first, second, third, fourth = _texts_by_quarter(ranking)
    low, high = first[mask & 0x1FFF] + second[mask >> 13 & 0x1FFF], third[mask >> 26 & 0x1FFF]
    return (low + high + fourth[mask >> 39])[1:]


@cache
def _texts_by_quarter(ranking: Ranking) -> list[list[str]]:
    """For each 13 bits of a mask, the cards of each of their values, with a space before each card."""
    quarters = []
    for shift in range(0, 52, 13):
        texts = [""]
        for card in ranking.cards[shift : shift + 13]:
            texts += [f"{lower} {card.text}" for lower in texts]
        quarters.append(texts)
    return quarters
