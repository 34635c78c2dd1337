"""The rates that poker players track. Every screen counts them here.

A seat's *marks* have a letter for each chance that it had in a hand, which is a capital if it was taken.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from math import fsum
from string import ascii_lowercase

from twobad.analysis.badugi.reviewer import Turn
from twobad.badugi import View, evaluate
from twobad.badugi.moves import CALL, FOLD

# For the rates that count moves: the actions that take the chance.
_TAKEN_BY = {
    "enter": ("call", "raise"),
    "raise": ("raise",),
    "three-bet": ("raise",),
    "steal": ("raise",),
    "fold-to-steal": ("fold",),
    "aggression": ("bet", "raise"),
    "pat": ("pat",),
    "break": ("discard",),
    "draw-after-pat": ("discard",),
    "call-last": ("call", "raise"),
}
_ONCE_A_HAND = ("enter", "raise")
RATES = (*_TAKEN_BY, "showdown", "showdown_win")
LETTERS = dict(zip(RATES, ascii_lowercase, strict=False))

Spot = tuple[int, str]  # the number of a move, and a rate for which it is a chance


def spots(view: View) -> Iterator[Spot]:
    """The chances that everyone can see. A check is among those for aggression only until it is made."""
    blinds, button = view.blind_seats, view.players - 1
    late = {button - 1, button, blinds[0]} - {blinds[1]}
    raises, unopened, stolen, stood = 0, True, False, set[int]()
    for number, (seat, round, action, _) in enumerate(view.history):
        if not round:
            yield from ((number, "enter"), (number, "raise"))
            if raises == 1:
                yield number, "three-bet"
            if unopened and seat in late:
                yield number, "steal"
            if stolen and seat in blinds:
                yield number, "fold-to-steal"
            if action != "fold":
                stolen, unopened = unopened and seat in late and action == "raise", False
                raises += action == "raise"
        elif action in ("pat", "discard"):
            yield number, "pat"
            if seat in stood:
                yield number, "draw-after-pat"
            (stood.add if action == "pat" else stood.discard)(seat)
            raises = 0
        elif action not in ("show", "muck"):
            yield number, "aggression"
            if round == 3 and raises:
                yield number, "call-last"
            raises += action in ("bet", "raise")


def breaks(decisions: list[Turn]) -> list[Spot]:
    """Only its holder knows that a hand is a badugi."""
    drawing = [turn for turn in decisions if turn.view.phase == "drawing"]
    return [(turn.number, "break") for turn in drawing if evaluate(turn.view.hand).size == 4]


def _mark(rate: str, taken: bool) -> str:
    return LETTERS[rate].upper() if taken else LETTERS[rate]


def marks(view: View, chances: Iterable[Spot]) -> list[str]:
    """Each seat's, for a finished hand."""
    made, history = [""] * view.players, view.history
    once: set[tuple[int, str]] = set()
    for number, rate in chances:
        seat, _, action, _ = history[number]
        if rate == "aggression" and action == "check":
            continue
        if rate not in _ONCE_A_HAND:
            made[seat] += _mark(rate, action in _TAKEN_BY[rate])
        elif action in _TAKEN_BY[rate]:
            once.add((seat, rate))
    winners = [seat for award in view.awards for seat in award.winners]
    for seat, draws in enumerate(view.draws):
        first = _mark("enter", (seat, "enter") in once) + _mark("raise", (seat, "raise") in once)
        if draws:
            first += _mark("showdown", seat in view.showdown_order)
        if seat in view.showdown_order:
            first += _mark("showdown_win", seat in winners)
        made[seat] = first + made[seat]
    return made


def counted(all_marks: Iterable[str]) -> dict[str, tuple[int, int]]:
    """Each rate's chances, and the times that they were taken."""
    count = Counter("".join(all_marks))
    return {rate: (count[it] + count[it.upper()], count[it.upper()]) for rate, it in LETTERS.items()}


def masters(view: View, chances: Iterable[Spot], decisions: list[Turn], seat: int) -> list[int]:
    """Master's chances and times for each of RATES in turn, in thousandths, at one seat's decisions."""
    turns, done = {turn.number: turn for turn in decisions}, set[str]()
    figures = {rate: [float(rate in _ONCE_A_HAND), 0.0] for rate in RATES}
    for number, rate in chances:
        if (turn := turns.get(number)) is None or rate in done:
            continue
        figure = figures[rate]
        figure[1] += _chance(turn, _TAKEN_BY[rate])
        if rate not in _ONCE_A_HAND:
            figure[0] += 1 - (rate == "aggression") * _chance(turn, ("check",))
        elif turn.move.action in _TAKEN_BY[rate]:
            done.add(rate)
    if view.draws[seat]:
        known, shown, won = _showdowns(view, decisions, seat)
        figures["showdown"], figures["showdown_win"] = [known, shown], [shown, won]
    return [round(1000 * part) for whole, times in figures.values() for part in (whole, min(times, whole))]


def _chance(turn: Turn, actions: tuple[str, ...]) -> float:
    return fsum([choice.probability for choice in turn.choices if choice.move.action in actions])


def _showdowns(view: View, decisions: list[Turn], seat: int) -> tuple[float, float, float]:
    """The hand as it went, weighted by the chance that Master would not have folded on the way.

    Gives the weight whose end is known, that which reaches a showdown, and that which wins there. Where the
    seat folded early and Master would not have, the end is not known.
    """
    stays = 1.0
    for turn in decisions:
        if turn.view.round and turn.view.phase == "betting":
            stays *= 1 - _chance(turn, ("fold",))
            if turn.move == FOLD and turn.view.round == 3 and (price := turn.view.to_call):
                share = (turn.expected(CALL) - turn.expected(FOLD) + price) / (turn.view.pot + price)
                return 1, stays, stays * min(1, max(0, share))
            if turn.move == FOLD:
                return 1 - stays, 0, 0
    shown = stays * (seat in view.showdown_order)
    return 1, shown, shown * any(seat in award.winners for award in view.awards)
