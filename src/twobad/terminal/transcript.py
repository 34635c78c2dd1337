"""A finished or unfinished game as lines of plain text, with Master's review."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from twobad import badugi, bigtwo, replay
from twobad.analysis.badugi.reasons import AMOUNTS
from twobad.analysis.games import analysis_of
from twobad.analysis.money import CHIPS, money
from twobad.app.review import Reviewing, review
from twobad.app.tracker import Export
from twobad.cards import pretty
from twobad.game import Record, Refusal, fill
from twobad.terminal.drawing import MARKS, ROUNDS

Amount = Callable[[float], str]
Step = tuple[str, int, str]  # a heading if one is due, the seat, and what it did


def transcript(shown: Export) -> Iterator[str]:
    record, origin, game = shown.record, shown.imported, replay(shown.record)
    names = [name or f"Seat {seat}" for seat, name in enumerate(shown.names or ())]
    net = (origin and origin.net) or (game.payoffs() if game.over else None)
    unit, width = origin.unit if origin else CHIPS, max(map(len, names))

    def amount(chips: float) -> str:
        return money(round(chips), unit) if unit["decimals"] or chips == round(chips) else f"{chips:.2f}"

    def gain(chips: float) -> str:
        return "+" * (chips > 0) + amount(chips)

    view = game.view(None)
    if isinstance(view, badugi.View):
        title, seats, steps = _badugi(record, view, amount)
    else:
        assert isinstance(view, bigtwo.View)
        title, seats, steps = _bigtwo(record, view)
    yield f"{title}, {origin.time.replace('T', ' ')}" if origin and origin.time else title
    yield from (f"  {name:{width}}  {about}" for name, about in zip(names, seats, strict=True))
    found, ending = _reviewed(shown, net)
    notes = _notes(found, amount)
    for number, (heading, seat, did) in enumerate(steps):
        yield from [heading] * bool(heading)
        yield f"  {names[seat]:{width}}  {did}"
        yield from (f"  {'':{width}}    {note}" for note in notes.get(number, ()))
    if net:
        yield "Result" + f", after a rake of {amount(-sum(net))}" * bool(sum(net))
        yield from (f"  {name:{width}}  {gain(chips)}" for name, chips in zip(names, net, strict=True))
    if found:
        ending = f"The decisions of {names[shown.seat]} cost {amount(found['cost'])}."
        ending += "" if found["findings"] else " None was a clear mistake."
    yield ending


def _reviewed(shown: Export, net: list[int] | None) -> tuple[dict[str, Any] | None, str]:
    """The review, or why there is none."""
    try:
        return dict(review(Reviewing(shown.record, shown.seat, net[shown.seat] if net else None))), ""
    except Refusal as refusal:
        return None, str(refusal)


def _notes(found: dict[str, Any] | None, amount: Amount) -> dict[int, list[str]]:
    """By the number of each move that Master would not have made."""
    if found is None:
        return {}
    notes = {
        it["index"]: [
            f"Master: {_move(it['best'], amount)}" + f", worth {amount(it['loss'])} more" * bool(it["loss"])
        ]
        for it in found["decisions"]
        if it["move"] != it["best"]
    }
    sentences = analysis_of(found["game"]).SENTENCES
    for finding in found["findings"]:
        values = {name: amount(it) if name in AMOUNTS else it for name, it in finding["values"].items()}
        notes.setdefault(finding["index"], []).append(fill(sentences[finding["code"]], values))
    return notes


def _move(text: str, amount: Amount) -> str:
    """A move of either game."""
    action, _, rest = text.partition(" ")
    if action in ("bet", "raise"):
        return f"{'bet' if action == 'bet' else 'raise to'} {amount(int(rest))}"
    if action == "discard":
        return f"draw {rest.count('??')}" if "?" in rest else f"discard {pretty(rest)}"
    return pretty(text) if len(action) == 2 else text.replace("pat", "stand pat")


def _known(cards: str) -> str:
    return "" if "?" in cards else pretty(cards)


def _badugi(record: Record, view: badugi.View, amount: Amount) -> tuple[str, list[str], list[Step]]:
    title = f"Badugi, {view.betting}, blinds {'/'.join(map(amount, view.blinds))}"
    title += ", judged for the prizes" * bool(view.payouts)
    holders = dict(zip(MARKS.values(), (view.players - 1, *view.blind_seats), strict=True))
    seats = [
        "  ".join(filter(None, [amount(stack), *[it for it in holders if holders[it] == seat], _known(hand)]))
        for seat, (stack, hand) in enumerate(zip(view.rules.stacks, record["hands"], strict=True))
    ]
    steps, drawn, last = list[Step](), iter(record["drawn"]), -1
    for event, move in zip(view.history, record["moves"], strict=True):
        did = _move(str(badugi.Move(move)), amount)
        if event.action == "call":
            did += f" {amount(event.amount)}"
        elif event.action in ("pat", "discard") and (cards := _known(next(drawn))):
            did += f", and get {cards}"
        elif event.action == "show":
            did += f" {pretty(record['final'][event.seat])}"
        steps.append((ROUNDS[event.round] * (event.round != last), event.seat, did))
        last = event.round
    asked = {event.seat for event in view.history if event.action == "show"}
    turned_up = [seat for seat in view.showdown_order if view.shown[seat] and seat not in asked]
    return title, seats, steps + [("", seat, f"show {pretty(record['final'][seat])}") for seat in turned_up]


def _bigtwo(record: Record, view: bigtwo.View) -> tuple[str, list[str], list[Step]]:
    leads = view.leads()
    steps = [
        (f"Trick {sum(leads[: number + 1])}" * leads[number], seat, _move(str(move), str))
        for number, (seat, move) in enumerate(view.history)
    ]
    return "Big Two", [_known(hand) or f"{len(hand.split())} cards" for hand in record["hands"]], steps
