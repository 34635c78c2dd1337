"""Sums up a seat's Big Two decisions in one deal: their cost, and their kinds of mistake."""

from __future__ import annotations

from twobad import bots
from twobad.analysis.bigtwo.accuracy import accuracy, slippage
from twobad.analysis.bigtwo.reasons import reason
from twobad.analysis.bigtwo.reviewer import turns
from twobad.analysis.skill import LEVELS, Mistake, Study
from twobad.bigtwo import PRESETS
from twobad.bots.bigtwo.master import Master
from twobad.game import Record

SENTENCES = {
    "bigtwo.habit.finish": "Missing a sure way out",
    "bigtwo.habit.danger": "Letting an opponent with few cards through",
    "bigtwo.habit.breaks": "Breaking up sets",
    "bigtwo.habit.passes": "Passing when you should play",
    "bigtwo.habit.spends": "Spending high cards too soon",
    "bigtwo.habit.lead": "Giving up the lead",
    "bigtwo.habit.order": "Playing your sets in the wrong order",
}
_HABITS = {
    "finish": ("missed-out", "missed-sure-win"),
    "danger": ("fed-last-card", "passed-in-danger"),
    "breaks": ("broke-set", "broke-set-left-singles", "more-plays"),
    "passes": ("passed-up-lead", "passed-up-play"),
    "spends": ("spent-early", "overpaid"),
    "lead": ("gave-up-lead",),
    "order": ("better-play",),
}
_HABIT_OF = {f"bigtwo.{code}": f"bigtwo.habit.{habit}" for habit, codes in _HABITS.items() for code in codes}


def study(record: Record, seat: int) -> Study:
    """What the seat's decisions cost, and their accuracy beside the rule bots' in the same spots."""
    decisions, master = turns(record, seat), Master()
    cost, mistakes = 0.0, list[Mistake]()
    for turn in decisions:
        lost = 1000 * turn.loss(turn.move) * master.unit(PRESETS["classic"]) / master.unit(turn.view.rules)
        cost += lost
        if turn.is_suspect():  # play-outs would take too long for thousands of deals; `mark` makes them
            habit = _HABIT_OF[reason(turn.view, turn.move, turn.best())[0]]
            mistakes.append({"index": turn.number, "habit": habit, "cost": round(lost), "drill": True})
    players = [bots.load(f"bigtwo/{level}", 0) for level in LEVELS]
    made = [turn.move for turn in decisions]
    others = [[bot.act(turn.view) for turn in decisions] for bot in players]
    own = slippage(decisions, made)
    return {
        "cost": round(cost),
        "accuracy": accuracy(decisions, made),
        "levels": [accuracy(decisions, moves) for moves in others],
        "leads": [*[slippage(decisions, moves) - own for moves in others], -own],
        "mistakes": mistakes,
        "allowances": [],
    }
