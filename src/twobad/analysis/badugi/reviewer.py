"""Sets each of a seat's Badugi decisions beside Master's, judged only on what the seat could know.

A move's worth is the average of deals played out by Master from hands that the others might have held.
"""

from __future__ import annotations

from math import fsum, sqrt
from typing import Any, NamedTuple

from twobad.analysis.badugi.ranges import Guesser
from twobad.analysis.badugi.reasons import SENTENCES, reason
from twobad.badugi import Game, Move, View, evaluate
from twobad.badugi.moves import PAT, parse_move
from twobad.badugi.record import restore
from twobad.badugi.sampling import suppose
from twobad.bots.badugi.master1.bot import Master
from twobad.cards import DECK, UNKNOWN
from twobad.game import Record

__all__ = ["SENTENCES", "review"]

MOST_FINDINGS = 3
LEAST_LOSS = 0.25  # big blinds
PLAUSIBLE = 0.2  # a move that Master gives this chance is a matter of taste
EFFORT = 9000  # moves played out in one review
DOUBTFUL_SHARE = 6  # how much more of that a doubtful move gets
LEAST_DEALS, MOST_DEALS = 8, 400


class _Decision(NamedTuple):
    view: View
    move: Move
    best: Move
    doubtful: bool


def review(record: Record, seat: int) -> dict[str, Any]:
    """Plain JSON data: the seat's `decisions`, its costliest `findings`, and its `payoff`, all in chips."""
    whole = restore(record)
    own = whole.record(seat)
    moves = [parse_move(move) for move in own["moves"]]
    decisions = _decisions(own, moves, seat)
    if (
        seat is None
        or "??" in own["hands"][seat]
        or any(UNKNOWN in it.view.hand for it in decisions.values())
    ):
        raise ValueError(f"This record does not show the hand of seat {seat}, so it cannot be reviewed")
    shares = sum(DOUBTFUL_SHARE if decision.doubtful else 1 for decision in decisions.values())
    game, guesser = restore(own, 0), Guesser(0)
    judged, costly = [], []
    for index, event in enumerate(whole.view(None).history):
        if decision := decisions.get(index):
            effort = EFFORT * (DOUBTFUL_SHARE if decision.doubtful else 1) // shares
            expected, loss, error = _play_out(game, guesser, decision, effort)
            texts = {"index": index, "move": str(decision.move), "best": str(decision.best)}
            judged.append(texts | {"loss": round(loss, 2), "expected": round(expected, 2)})
            if loss >= max(LEAST_LOSS * game.rules.blinds[1], 2 * error):
                code, values = reason(decision.view, decision.move, decision.best)
                costly.append((loss, judged[-1] | {"code": code, "values": values}))
        guesser.watch(game.view(None), event)
        game.play(moves[index])
    findings = [finding for _, finding in sorted(costly, key=lambda entry: -entry[0])[:MOST_FINDINGS]]
    payoff = whole.payoffs()[seat] if whole.over else None
    return {"game": "badugi", "seat": seat, "decisions": judged, "findings": findings, "payoff": payoff}


def _decisions(record: Record, moves: list[Move], seat: int) -> dict[int, _Decision]:
    game, decisions = restore(record, 0), {}
    for index, move in enumerate(moves):
        if game.turn == seat:
            view = game.view(seat)
            choices = [] if UNKNOWN in view.hand else Master().assess(view)
            if choices and move.cards and evaluate(view.hand).size < 4:  # declining to bluff is no mistake
                choices = [choice for choice in choices if choice.move is not PAT]
            chance = fsum(choice.probability for choice in choices if _alike(view, choice.move, move))
            best = move if not choices or _alike(view, choices[0].move, move) else choices[0].move
            decisions[index] = _Decision(view, move, best, best != move and chance < PLAUSIBLE)
        game.play(move)
    return decisions


def _alike(view: View, first: Move, second: Move) -> bool:
    """Whether two moves differ only a little in size, or in which of two equal cards they throw."""
    if first.action != second.action or len(first.cards) != len(second.cards):
        return False
    if 0 < len(first.cards) < 4:
        kept = [[card for card in view.hand if card not in move.cards] for move in (first, second)]
        return evaluate(kept[0]) == evaluate(kept[1])
    return max(first.amount, second.amount) <= 2 * min(first.amount, second.amount)


def _play_out(game: Game, guesser: Guesser, decision: _Decision, effort: int) -> tuple[float, float, float]:
    """The move's expected result, what it loses to the best, and that loss's standard error."""
    view, seat = decision.view, decision.view.seat
    assert seat is not None
    results: list[int] = []
    losses: list[int] = []
    while len(results) < LEAST_DEALS or (effort > 0 and len(results) < MOST_DEALS):
        possible, master, payoffs = _possible_deal(game, guesser, view), Master(len(results)), []
        for move in (decision.move, decision.best) if decision.doubtful else (decision.move,):
            line = possible.copy()
            line.play(move)
            folded = move.action == "fold"
            while line.turn is not None and not folded:
                turn = line.turn
                line.play(reply := master.act(line.view(turn)))
                folded = turn == seat and reply.action == "fold"
                effort -= 1
            payoffs.append(line.view(None).stacks[seat] - view.rules.stacks[seat])
        effort -= 4
        results.append(payoffs[0])
        losses.append(payoffs[-1] - payoffs[0])
    count = len(results)
    spread = (count * sum(loss * loss for loss in losses) - sum(losses) ** 2) / (count - 1)
    return sum(results) / count, max(0.0, sum(losses) / count), sqrt(spread) / count


def _possible_deal(game: Game, guesser: Guesser, view: View) -> Game:
    hands = [shown or () for shown in view.shown]
    assert view.seat is not None
    hands[view.seat] = view.hand
    taken = {card for hand in hands for card in hand} | set(view.discards)
    for seat, hand in enumerate(hands):
        if not hand and not view.folded[seat]:
            hands[seat] = guesser.hand(seat, taken)
            taken.update(hands[seat])
    return suppose(game, hands, guesser.shuffled([card for card in DECK if card not in taken]))
