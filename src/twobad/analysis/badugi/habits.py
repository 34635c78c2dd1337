"""Sums up a seat's Badugi decisions in one deal: their cost and their mistakes."""

from __future__ import annotations

from collections import Counter
from math import fsum

from twobad import bots
from twobad.analysis.badugi.reviewer import PLAUSIBLE, Turn, turns
from twobad.analysis.skill import LEVELS, Judgement, Mistake, Study
from twobad.badugi import Move, evaluate
from twobad.bots.badugi.master3 import Choice
from twobad.game import Record

SENTENCES = {
    "badugi.habit.open-tight": "Folding too much before the first draw",
    "badugi.habit.open-loose": "Playing too many hands",
    "badugi.habit.open-passive": "Calling before the first draw with hands worth a raise",
    "badugi.habit.open-wild": "Raising too much before the first draw",
    "badugi.habit.gives-up": "Folding too much between draws",
    "badugi.habit.chases": "Calling too much between draws",
    "badugi.habit.passive": "Missing bets and raises between draws",
    "badugi.habit.wild": "Betting and raising too much between draws",
    "badugi.habit.folds-last": "Folding to the last bet too often",
    "badugi.habit.calls-last": "Calling the last bet too often",
    "badugi.habit.passive-last": "Missing bets after the last draw",
    "badugi.habit.wild-last": "Betting and raising too much after the last draw",
    "badugi.habit.size": "Betting the wrong size",
    "badugi.habit.never-breaks": "Standing pat on badugis that should be broken",
    "badugi.habit.breaks": "Breaking badugis that should stand",
    "badugi.habit.snows": "Standing pat on nothing too often",
    "badugi.habit.draws": "Throwing the wrong cards",
    "badugi.habit.mucks": "Mucking hands that could win",
}
_STAGES = {  # folded, called instead of folding, did not raise, raised
    0: ("open-tight", "open-loose", "open-passive", "open-wild"),
    3: ("folds-last", "calls-last", "passive-last", "wild-last"),
}


def study(record: Record, seat: int) -> Study:
    """What the seat's decisions cost, beside the rule bots' in the same spots."""
    decisions = turns(record, seat)
    found, players = judgement(decisions), [bots.load(f"badugi/{level}", 0) for level in LEVELS]
    costs = [round(fsum([_cost(it._replace(move=bot.act(it.view))) for it in decisions])) for bot in players]
    return {
        **found,
        "against_master": None,  # a record does not tell who the others were
        "accuracy": None,  # Badugi's dearest mistakes come in big pots, where a share would hide them
        "levels": [-cost for cost in costs],
        "leads": [cost - found["cost"] for cost in (*costs, 0)],
    }


def judgement(decisions: list[Turn]) -> Judgement:
    costs, mistakes, allowed = list(map(_cost, decisions)), list[Mistake](), Counter[str]()
    for turn, lost in zip(decisions, costs, strict=True):
        if habit := _habit(turn, turn.move):
            # Where Master all but never makes a move, a gain for it is the error of its estimates.
            cost = max(0, round(lost))
            mistakes.append({"index": turn.number, "habit": habit, "cost": cost, "drill": turn.is_suspect()})
        for choice in turn.choices:
            if 0 < choice.probability < PLAUSIBLE and (habit := _habit(turn, choice.move)):
                allowed[habit] += round(1000 * choice.probability)
    return {
        "cost": round(fsum(costs)),
        "mistakes": mistakes,
        "allowances": [{"habit": habit, "expected": expected} for habit, expected in allowed.items()],
    }


def _cost(turn: Turn) -> float:
    return 1000 * (_value(turn.choices) - turn.expected(turn.move)) / turn.view.blinds[1]


def _value(choices: list[Choice]) -> float:
    return fsum(choice.probability * choice.expected for choice in choices)


def _habit(turn: Turn, move: Move) -> str | None:
    """The kind of mistake that this move would be, if Master seldom makes it."""
    if turn.chance(move) >= PLAUSIBLE or move.action == "show":
        return None
    view, best = turn.view, turn._replace(move=move).best()
    if best == move:
        return None
    if view.phase == "showdown":
        name = "mucks"
    elif view.phase == "drawing" and evaluate(view.hand).size == 4 and not (move.cards and best.cards):
        name = "breaks" if move.cards else "never-breaks"
    elif view.phase == "drawing":
        name = "draws" if move.cards else "snows"
    elif move.amount and best.amount:
        name = "size"
    else:
        kind = 0 if move.action == "fold" else 3 if move.amount else 2 if best.amount else 1
        kind = 1 if kind == 3 and best.action == "fold" and not view.round else kind
        name = _STAGES.get(view.round, ("gives-up", "chases", "passive", "wild"))[kind]
    return f"badugi.habit.{name}"
