"""Says what was wrong with a Big Two move. Each reason is a fact of the position, as the player saw it."""

from __future__ import annotations

from functools import cache

from twobad.bigtwo import PASS, Move, View
from twobad.bigtwo.sets import BOMBS
from twobad.bots.bigtwo.odds import fours_in
from twobad.bots.bigtwo.planner import Planner
from twobad.cards import cards_text

Reason = tuple[str, dict[str, str | int]]

SENTENCES = {
    "bigtwo.missed-out": "You could have gone out with {best_cards}",
    "bigtwo.missed-sure-win": "Nothing could beat {best_cards}, and from there you were sure to go out",
    "bigtwo.fed-last-card": "With an opponent on one card, {cards} could be beaten; {best_cards} was safer",
    "bigtwo.broke-set": "This broke up your {kind} ({set_cards})",
    "bigtwo.broke-set-left-singles": "This broke up your {kind} and left {lone_cards} to be played singly",
    "bigtwo.passed-in-danger": "You passed with an opponent down to {count}, when you had {best_cards}",
    "bigtwo.passed-up-lead": "You passed up the lead: nothing could beat {best_cards}",
    "bigtwo.passed-up-play": "You passed up a chance to shed {best_cards}",
    "bigtwo.spent-early": "Passing would have kept {cards} for later",
    "bigtwo.overpaid": "Playing {best_cards} would have done, and kept {cards} for later",
    "bigtwo.gave-up-lead": "Your {cards} could be beaten, while {best_cards} would have held the trick",
    "bigtwo.more-plays": "This left {count} plays to make; {best_cards} would have left {best_count}",
    "bigtwo.better-play": "Master would have played {best_cards}, not {cards}",
}
DANGER = 3  # cards in an opponent's hand


def reason(view: View, move: Move, best: Move) -> Reason:
    """The most telling difference between the move made and a better one: a code in SENTENCES, and values."""
    reading = Planner(view)
    if best.size == len(view.hand):
        return "bigtwo.missed-out", {"best_cards": best.text}
    if _sure_win(view, reading, best) and not _sure_win(view, reading, move):
        return "bigtwo.missed-sure-win", {"best_cards": best.text}
    nearest = min([count for count in reading.others if count])  # in play for places, some have gone out
    if move is PASS:
        if nearest <= DANGER:
            return "bigtwo.passed-in-danger", {"count": nearest, "best_cards": best.text}
        code = "bigtwo.passed-up-lead" if _holds(view, reading, best) else "bigtwo.passed-up-play"
        return code, {"best_cards": best.text}
    both: dict[str, str | int] = {"cards": move.text, "best_cards": best.text}
    if nearest == move.size == 1 and _beatable(view, reading, move) and _is_safer(reading, best, move):
        return "bigtwo.fed-last-card", both
    if broken := _broken_set(view, move, best):
        return broken
    if best is PASS:
        return "bigtwo.spent-early", {"cards": move.text}
    if view.pile and best.size == move.size and best.power < move.power and not best.mask & move.mask:
        return "bigtwo.overpaid", both
    if _holds(view, reading, best) and _beatable(view, reading, move):
        return "bigtwo.gave-up-lead", both
    count, best_count = (fewest_plays(view, reading.hand ^ play.mask) for play in (move, best))
    if best_count < count:
        return "bigtwo.more-plays", {"count": count, "best_cards": best.text, "best_count": best_count}
    return "bigtwo.better-play", both


def _bombs_about(view: View, reading: Planner) -> bool:
    unseen_bombs = reading.shape.fives[0] or fours_in(reading.odds.unseen)
    return view.rules.bombs and max(reading.others) >= 5 and bool(unseen_bombs)


def _holds(view: View, reading: Planner, move: Move) -> bool:
    return reading.risk(move) == 0 and (move.power >= BOMBS or not _bombs_about(view, reading))


def _beatable(view: View, reading: Planner, move: Move) -> bool:
    """Whether it surely could be beaten. A five-card set's risk is only a bound, so those never count."""
    return move.size < 5 and reading.risk(move) > 0 and not (view.rules.lock_out and view.passed)


def _is_safer(reading: Planner, best: Move, move: Move) -> bool:
    """Whether some unseen card beats the single but not the better move. One card cannot follow several."""
    if best.size != 1:
        return best is not PASS
    return bool(reading.odds.unseen & (best.mask - 1) & -move.mask)


def _sure_win(view: View, reading: Planner, move: Move) -> bool:
    """Whether this holds, and the rest splits into sets that hold and one last set."""
    if move is PASS or not _holds(view, reading, move):
        return False
    if view.rules.duties != "none" and 1 in reading.others:
        return False  # a duty might force the sets out in the wrong order
    holding = [play.mask for play in view.sets() if _holds(view, reading, play)]

    @cache
    def runs_out(cards: int) -> bool:
        if view.rules.ranking.find(cards):
            return True
        return any(runs_out(cards ^ mask) for mask in holding if mask & cards == mask)

    return runs_out(reading.hand ^ move.mask)


def _broken_set(view: View, move: Move, best: Move) -> Reason | None:
    """The largest set that the move spoilt, leaving none of its kind, where the better move did not."""
    left = [play for play in view.sets() if play.size > 1 and not play.mask & move.mask]
    kinds = {move.kind, *[play.kind for play in left]}
    for spoilt in sorted(view.sets(), key=lambda play: (-play.size, play.order)):
        spared = spoilt is best or not spoilt.mask & best.mask
        if spoilt.size > move.size and spoilt.mask & move.mask and spared and spoilt.kind not in kinds:
            lone = spoilt.mask & ~move.mask
            for play in left:
                lone &= ~play.mask
            if lone:
                lone_cards = cards_text(view.rules.ranking.cards_in(lone))
                return "bigtwo.broke-set-left-singles", {"kind": spoilt.kind, "lone_cards": lone_cards}
            return "bigtwo.broke-set", {"kind": spoilt.kind, "set_cards": spoilt.text}
    return None


def fewest_plays(view: View, part: int) -> int:
    """The fewest sets into which this part of the hand splits."""
    by_lowest: dict[int, list[int]] = {}
    for play in view.sets():
        by_lowest.setdefault(play.mask & -play.mask, []).append(play.mask)

    @cache
    def fewest(cards: int) -> int:
        return cards and 1 + min(
            fewest(cards ^ mask) for mask in by_lowest[cards & -cards] if mask & cards == mask
        )

    return fewest(part)
