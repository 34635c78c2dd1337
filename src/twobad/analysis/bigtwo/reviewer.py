"""Sets each of a seat's Big Two decisions beside Master's, judged only on what the seat could know."""

from __future__ import annotations

from typing import Any

from twobad.analysis.bigtwo.reasons import SENTENCES, reason
from twobad.bigtwo.record import restore
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.master1.features import score_unit
from twobad.game import Record

__all__ = ["SENTENCES", "review"]

MOST_CARDS = 18
MOST_FINDINGS = 3
LEAST_LOSS = 0.04  # of the table's score unit: half a point in `classic`
PLAUSIBLE = 0.2  # a move that Master gives this chance is a matter of taste


def review(record: Record, seat: int) -> dict[str, Any]:
    """Plain JSON data: the seat's unforced `decisions`, its costliest `findings`, and its `payoff`."""
    whole = restore(record)
    if seat is None or "??" in whole.record(seat)["hands"][seat]:
        raise ValueError(f"This record does not show the hand of seat {seat}, so it cannot be reviewed")
    game, master = restore(record, 0), Master()
    if max(game.view(None).counts) > MOST_CARDS:
        raise ValueError(f"Master knows hands of up to {MOST_CARDS} cards, so this deal cannot be reviewed")
    decisions, doubtful = [], []
    for index, (mover, move) in enumerate(whole.view(None).history):
        if mover == seat and len(game.legal_moves()) > 1:
            view = game.view(seat)
            options = master.assess(view)
            best, made = options[0], next(option for option in options if option.move is move)
            loss = round(max(best.expected - made.expected, 0.0), 2)
            decision = {
                "index": index,
                "move": move.text,
                "best": best.move.text,
                "loss": loss,
                "expected": round(best.expected - loss, 2),
            }
            decisions.append(decision)
            if loss >= LEAST_LOSS * score_unit(game.rules) and made.probability < PLAUSIBLE:
                doubtful.append((loss, decision, view, move, best.move))
        game.play(move)
    findings = []
    for _, decision, view, move, better in sorted(doubtful, key=lambda entry: -entry[0])[:MOST_FINDINGS]:
        code, values = reason(view, move, better)
        findings.append(decision | {"code": code, "values": values})
    payoff = whole.payoffs()[seat] if whole.over else None
    return {"game": "bigtwo", "seat": seat, "decisions": decisions, "findings": findings, "payoff": payoff}
