"""What a player's decisions cost over many deals, and the habits behind it.

Each game's `study` sums up one deal. Amounts are thousandths of a big blind in Badugi, and in Big Two
thousandths of a `classic` point.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from math import exp, lgamma, log, sqrt
from typing import Any, NamedTuple, NotRequired, TypedDict

from twobad.bots.registry import versioned

LEVELS = ("easy", "normal", "expert")
FEWEST_DEALS = 10
PERFECT = 100_000  # Master's accuracy, in thousandths of a percent
METHOD = 4  # raise it when a study changes, so that those already kept are made afresh
SURPRISE = 0.0005  # a habit is named when Master would seem to have it less often than this
CAUTION = 1.4  # widens a 95% interval to 99% or more, before a level is ruled out by it
STUDENT = (1.96, 2.372, 2.823, 2.556, 1.59)
EXAMPLES, POINTS, WINDOW = 5, 60, 50


class Mistake(TypedDict):
    index: int  # of the move in the record
    habit: str
    cost: int
    drill: bool  # whether it looks clear enough to be marked wrong; `mark` has the last word


class Allowance(TypedDict):
    """Master mixes its moves, so now and then it makes one that would count as a mistake."""

    habit: str
    expected: int  # thousandths of a time


class Judgement(TypedDict):
    cost: int  # what the moves made are worth less than Master's
    mistakes: list[Mistake]
    allowances: list[Allowance]


class Fortune(TypedDict):
    result: int
    luck: int  # the part of it that was luck


class Study(Judgement):
    against_master: NotRequired[Fortune | None]  # for Badugi, played for chips with nobody else at the table
    accuracy: int | None  # in a game that is judged by it
    levels: list[int]  # the skill figure of each of LEVELS, at this seat's decisions
    # How much better the moves were than those of each of LEVELS and then Master, summed over the decisions.
    # So a bot's lead over its own level has a mean of zero, whatever the table and whoever judges.
    leads: list[int]


class Mean(NamedTuple):
    mean: float
    margin: float  # half its 95% interval

    @classmethod
    def of(cls, values: Sequence[float]) -> Mean:
        """By Student's t, so that a few values do not claim too much. With one, the margin is 0."""
        count, mean = len(values), sum(values) / max(1, len(values))
        if count < 2:
            return cls(mean, 0)
        freedom = count - 1  # Cornish and Fisher's series, and a last term that fits it to the fewest values
        student = sum([term / freedom**power for power, term in enumerate(STUDENT)]) + 1.405 / freedom**5.5
        return cls(mean, student * sqrt(sum([(value - mean) ** 2 for value in values]) / freedom / count))

    def units(self) -> dict[str, float]:
        return {"mean": round(self.mean / 1000, 3), "margin": round(self.margin / 1000, 3)}


def win_rates(hands: Sequence[Fortune]) -> dict[str, Any]:
    """Big blinds in 100 hands, as they fell and without luck. One hand says nothing of the spread."""
    won, adjusted = ([100 * (hand["result"] - hand["luck"] * less) for hand in hands] for less in (0, 1))
    unknown = {} if len(hands) > 1 else {"margin": None}
    return {
        "hands": len(hands),
        "won": Mean.of(won).units() | unknown,
        "adjusted": Mean.of(adjusted).units() | unknown,
    }


def judge(game: str) -> str:
    """What a study of this game depends on, besides the deal."""
    return f"{versioned(f'{game}/master')} method {METHOD}"


def figure(study: Study) -> int:
    """The skill that a deal shows, in thousandths: its accuracy, or else minus its cost."""
    return -study["cost"] if study["accuracy"] is None else study["accuracy"]


def progress(studies: Sequence[Study]) -> dict[str, Any]:
    """Plain JSON data about these deals, oldest first. `levels` and `curve` are skill figures."""
    own, by_accuracy = list(map(figure, studies)), bool(studies) and studies[0]["accuracy"] is not None
    rivals = {level: [study["levels"][place] for study in studies] for place, level in enumerate(LEVELS)}
    rivals["master"] = [PERFECT * by_accuracy] * len(studies)
    ends = range(len(studies), FEWEST_DEALS - 1, -max(1, len(studies) // POINTS))[::-1]
    window = max(WINDOW, len(studies) // 10)
    fortunes = [fortune for study in studies if (fortune := study.get("against_master"))]
    return {
        "deals": len(studies),
        "enough": len(studies) >= FEWEST_DEALS,
        "cost": Mean.of([study["cost"] for study in studies]).units(),
        "accuracy": Mean.of(own).units() if by_accuracy else None,
        "levels": {level: Mean.of(values).units()["mean"] for level, values in rivals.items()},
        **standing(studies),
        "curve": [{"deal": end, **Mean.of(own[max(0, end - window) : end]).units()} for end in ends],
        "habits": habits(studies),
        "against_master": win_rates(fortunes) if len(fortunes) >= FEWEST_DEALS else None,
    }


def standing(studies: Sequence[Study]) -> dict[str, Any]:
    """Where the player stands among the levels.

    `like` lists those from which they cannot be told. They are shown to beat `above` and all that are weaker,
    and to lose to `below` and all that are stronger. At some tables a weaker bot makes the cheaper mistakes,
    and then `in_order` is false.
    """
    signs = dict.fromkeys((*LEVELS, "master"), 0)
    for place, level in enumerate(signs if len(studies) >= FEWEST_DEALS else ()):
        lead = Mean.of([study["leads"][place] for study in studies])
        signs[level] = (lead.mean > CAUTION * lead.margin) - (lead.mean < -CAUTION * lead.margin)
    signs["master"] = min(0, signs["master"])  # it is the judge, so a lead over it is the error of its values
    ahead = list(takewhile(lambda level: signs[level] > 0, signs))
    behind = list(takewhile(lambda level: signs[level] < 0, reversed(signs)))
    like = [level for level, sign in signs.items() if not sign]
    return {
        "like": like,
        "above": ahead[-1] if ahead else None,
        "below": behind[-1] if behind else None,
        "in_order": len(ahead) + len(like) + len(behind) == len(signs),
    }


def habits(studies: Sequence[Judgement]) -> list[dict[str, Any]]:
    """The kinds of mistake that are made more often than Master's mixing explains, costliest first."""
    allowed, made = Counter[str](), dict[str, list[tuple[int, int, int]]]()
    for deal, study in enumerate(studies):
        for allowance in study["allowances"]:
            allowed[allowance["habit"]] += allowance["expected"]
        for mistake in study["mistakes"]:
            made.setdefault(mistake["habit"], []).append((mistake["cost"], deal, mistake["index"]))
    found: list[dict[str, Any]] = [
        {
            "habit": habit,
            "times": len(cases),
            "cost": round(sum([cost for cost, _, _ in cases]) / 1000, 2),
            "examples": [
                {"deal": deal, "index": index, "cost": round(cost / 1000, 2)}
                for cost, deal, index in sorted(cases, reverse=True)[:EXAMPLES]
            ],
        }
        for habit, cases in made.items()
        if len(cases) > 1 and _chance_of_at_least(len(cases), max(0, allowed[habit]) / 1000) < SURPRISE
    ]
    return sorted([habit for habit in found if habit["cost"] > 0], key=lambda habit: -habit["cost"])


def _chance_of_at_least(times: int, expected: float) -> float:
    """An upper bound on the tail of the Poisson distribution."""
    if times <= expected:
        return 1
    first = exp(times * log(expected) - expected - lgamma(times + 1)) if expected else 0
    return first / (1 - expected / (times + 1))
