"""What search at the end of a deal would add to Big Two's Master, if time were no object.

Seat 0 deals the hidden cards afresh many times, plays its likeliest moves out in each of those worlds, and
leaves Master's choice for one that does better. Its score is set against plain Master's on the same deals.
"""

import copy
from collections.abc import Callable
from time import process_time

import numba
import numpy as np
import typer

from twobad.arena import Estimate
from twobad.fast.bigtwo import Batch, BatchMaster
from twobad.fast.bigtwo import layout as at
from twobad.fast.bigtwo.layout import Numbers
from twobad.fast.bigtwo.turns import list_legal

NEAR = 4  # search begins once a hand is down to this many cards
MOVES, WORLDS = 3, 200
PROPOSALS = 1000  # hands that are weighed for each opponent
RECALLED = 6  # how many of an opponent's turns weigh them
SLIP = 0.003  # the chance allowed to any move, so that no hand is quite ruled out
OTHERS = slice(at.HANDS + 1, at.HANDS + 4)

Past = list[tuple[Numbers, int]]  # each earlier position of a game, and the cards played in it


@numba.njit
def count_options(table: Numbers, games: Numbers) -> None:
    masks, powers = np.empty(at.MOST_SETS, np.int64), np.empty(at.MOST_SETS, np.int64)
    for game in games:
        game[at.OPTIONS] = list_legal(table, game, masks, powers)


def worlds_of(game: Numbers, hands: Numbers) -> Batch:
    """A copy of the game for each row of the opponents' hands."""
    batch = Batch(len(hands), seed=0, skip_forced=True, threads=1)
    batch._games[:] = game
    batch._games[:, OTHERS] = hands
    count_options(batch._tables[0], batch._games)
    return batch


def play_out(batch: Batch, act: Callable[[Batch], Numbers]) -> Numbers:
    while not batch.over.all():
        batch.step(act(batch))
    return batch.payoffs()[:, 0]


class Searcher:
    def __init__(self, master: BatchMaster, deals: int, seed: int, *, infer: bool, greedy: bool) -> None:
        self.master, self.infer, self.greedy = master, infer, greedy
        self.random = np.random.default_rng(seed)
        self.pasts: list[Past] = [[] for _ in range(deals)]
        self.searches = 0

    def act(self, batch: Batch) -> Numbers:
        choices, legal = self.master.act(batch), batch.legal_moves()
        near = (batch.turn == 0) & (batch.options > 1) & (np.bitwise_count(batch.hands).min(1) <= NEAR)
        verdicts = self.master.judge(batch, np.flatnonzero(near))
        runs = np.split(verdicts.probabilities, verdicts.seen.offsets[1:-1])
        for game, chances in zip(verdicts.seen.games, runs, strict=False):
            others = [move for move in np.argsort(-chances) if move != choices[game] and chances[move] > 1e-3]
            if others:
                moves = [choices[game], *others][:MOVES]
                choices[game] = self.best(batch._games[game], self.pasts[game], moves)
        for game in np.flatnonzero(~batch.over):
            self.pasts[game].append(
                (batch._games[game].copy(), legal.cards[legal.offsets[game] + choices[game]])
            )
        return choices

    def best(self, game: Numbers, past: Past, moves: list[int]) -> int:
        """The first move, unless another leads it by more than the standard error."""
        self.searches += 1
        hands = self.inferred(game, past) if self.infer else self.dealt(game, WORLDS)
        hands, copies = np.unique(hands, axis=0, return_counts=True)
        worlds = worlds_of(game, np.tile(hands, (len(moves), 1)))
        worlds._games[:, at.GREEDY] = 0b1111 * self.greedy
        worlds.step(np.repeat(moves, len(hands)))
        scores = play_out(worlds, self.master.act).reshape(len(moves), -1)
        gains, weights = scores - scores[0], copies / copies.sum()
        means = gains @ weights
        return moves[np.argmax(means - np.sqrt((gains - means[:, None]) ** 2 @ weights**2))]

    def dealt(self, game: Numbers, count: int) -> Numbers:
        hidden = int(game[OTHERS].sum())
        cards = [1 << card for card in range(52) if hidden >> card & 1]
        sizes = np.bitwise_count(game[OTHERS]).astype(int)
        return np.add.reduceat(
            self.random.permuted(np.tile(cards, (count, 1)), axis=1), sizes.cumsum() - sizes, 1
        )

    def inferred(self, game: Numbers, past: Past) -> Numbers:
        """Worlds, as likely as Master is to have played so. The longest hand is what the others leave."""
        *shorter, longest = np.argsort(np.bitwise_count(game[OTHERS]))
        proposed = self.dealt(game, PROPOSALS)
        hands = np.zeros((40 * PROPOSALS, 3), np.int64)
        for other in shorter:
            chances = self.likelihoods(game, past, proposed, other)
            hands[:, other] = self.random.choice(proposed[:, other], len(hands), p=chances)
        hands[:, longest] = game[OTHERS].sum() - hands.sum(1)
        hands = hands[hands[:, shorter[0]] & hands[:, shorter[1]] == 0][:PROPOSALS]
        if not len(hands):
            return proposed[:WORLDS]
        return self.random.choice(hands, WORLDS, p=self.likelihoods(game, past, hands, longest))

    def likelihoods(self, game: Numbers, past: Past, hands: Numbers, other: int) -> np.ndarray:
        _, firsts, copies = np.unique(hands[:, other], return_index=True, return_inverse=True)
        chances = np.ones(len(firsts))
        for earlier, cards in [turn for turn in past if turn[0][at.TURN] == other + 1][-RECALLED:]:
            worlds = worlds_of(earlier, hands[firsts] | earlier[OTHERS] ^ game[OTHERS])
            verdicts, legal = self.master.judge(worlds), worlds.legal_moves()
            chances *= SLIP + np.add.reduceat(
                verdicts.probabilities * (legal.cards == cards), legal.offsets[:-1]
            )
        return chances[copies] / chances[copies].sum()


def main(
    master: str = "bigtwo/master@1",
    deals: int = 3000,
    seed: int = 2029,
    infer: bool = typer.Option(True, help="Weigh each world by how the opponents have played."),
    greedy: bool = typer.Option(False, help="Play out with the `greedy` baseline, and not with Master."),
) -> None:
    bot, batch = BatchMaster(master), Batch(deals, seed=seed, threads=1)
    plain = play_out(copy.deepcopy(batch), bot.act)
    searcher, started = Searcher(bot, deals, seed, infer=infer, greedy=greedy), process_time()
    gain = Estimate.of((play_out(batch, searcher.act) - plain).tolist())
    each = 1000 * (process_time() - started) / searcher.searches
    print(f"{gain.mean:+.2f} ± {gain.margin:.2f} points a deal, at {each:.0f} ms a search")


if __name__ == "__main__":
    typer.run(main)
