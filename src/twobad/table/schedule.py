"""What a table for friends does by itself, and after how long. Whoever owns the table keeps the time."""

from __future__ import annotations

from typing import Literal, NamedTuple

from twobad.table import events, hostless
from twobad.table.dealing import can_deal, next_deal
from twobad.table.games import is_slow
from twobad.table.match import Match
from twobad.table.participants import Participant

BOT_PAUSE = 0.9
ARRANGED_PAUSE = 8
IDLE_CLOCK = 5  # for someone who has let two clocks run out in a row
RETURN_SECONDS = 30  # for someone who is cut off to come back and move
CALL_SECONDS = 45  # for those who are called to a table to open it
AWAY_SECONDS = 180  # for someone to come back to a rated match
PREMOVE_SECONDS = range(20, 300)  # a move that came at once would show that it was set ahead


class Due(NamedTuple):
    """What happens next if nobody acts for `seconds`."""

    what: Literal["bot", "absent", "timeout", "premove", "deal", "call-off"]
    seconds: float
    position: tuple[int, int]  # a wait starts over only when this or the rest changes
    bot: str = ""
    can_extend: bool = False


def due(match: Match) -> Due | None:
    position, arranged = (match.number, match.step), match.roster.arranged
    if match.roster.orders.paused:
        return None
    if arranged and arranged.calls and match.phase == "waiting" and any(it.away for it in match.contenders):
        return Due("call-off" if arranged.kind == "quick" else "deal", CALL_SECONDS, position)
    if (chair := match.turn) is None:
        seconds = _arranged_pause(match) if arranged else _pause(match)
        return None if seconds is None else Due("deal", seconds, position)
    one = match.holder(chair)
    assert one is not None and match.deal is not None
    if bot := match.deal.bots[chair]:
        return Due("bot", BOT_PAUSE, position, bot)
    if is_slow(match.settings) and one.seated:
        if match.has_premove(one.who) and match.rules.premove(match.view(match.seat_of(chair))):
            pick = int(match.secret(f"premove {match.step}"), 16) % len(PREMOVE_SECONDS)
            return Due("premove", PREMOVE_SECONDS[pick], position)
        return Due("timeout", match.settings["clock"], position)
    # Someone who has only dropped is waited for, as long as that keeps nobody else waiting.
    others_wait = match.roster.is_attended or (arranged is not None and arranged.kind == "event")
    clock, is_absent = match.settings["clock"], one.away and others_wait
    if one.away and not one.resigned and not others_wait and hostless.is_rated_play(match):
        return Due("timeout", AWAY_SECONDS, position)
    # Once only, since `idle` counts the moves that are made for them.
    has_grace = match.extended or (one.away and one.moved and not one.idle)
    if one.seated and not one.resigned and has_grace and (clock or is_absent):
        return Due("timeout", RETURN_SECONDS, position)
    if not one.seated or one.resigned or is_absent:
        stand_in = match.rules.STAND_IN
        return Due("bot" if stand_in else "absent", BOT_PAUSE, position, stand_in or "")
    clock = min(clock, IDLE_CLOCK) if arranged and one.idle >= 2 else clock
    return Due("timeout", clock, position, can_extend=not one.idle) if clock else None


def shown_seconds(match: Match, what: Due) -> float:
    """The length of the wait as the table shows it, which gives no premove away."""
    return match.settings["clock"] if what.what == "premove" else what.seconds


def awaited(match: Match) -> list[Participant]:
    """Who has yet to ask for the next deal. A rematch also waits for those who are cut off."""
    if match.phase == "playing":
        return []
    players = match.contenders if match.roster.arranged else match.format.able(match)
    return [one for one in players if (one.attends if match.over else one.present) and not one.ready]


def is_held(match: Match) -> bool:
    """Whether the next hand waits for the event's word."""
    hands = match.roster.orders.hands
    return hands is not None and match.phase in ("waiting", "between") and match.played >= hands


def _arranged_pause(match: Match) -> float | None:
    if match.over or is_held(match):
        return None
    people = [one for one in match.contenders if one.present]
    if people and not awaited(match):
        return 0
    if not match.settings["clock"]:
        return None
    return ARRANGED_PAUSE if people or not match.played else BOT_PAUSE


def _pause(match: Match) -> float | None:
    if match.closed or not match.roster.is_attended or not can_deal(match):
        return None
    if match.phase == "waiting":  # a slow table's host may be gone for days
        return match.rules.PAUSE if is_slow(match.settings) and None not in match.roster.chairs else None
    people = [one for one in match.format.able(match) if one.present]
    if people and not awaited(match):
        return 0
    must_rebuy = not people and match.format.rebuys and any(one.present for one in match.roster.seated)
    return match.rules.PAUSE if match.phase == "between" and not must_rebuy else None


def act(match: Match, what: Due, seed: str) -> events.Event:
    """The event of anything that is due but a bot's move, which is for a worker to think about."""
    if what.what == "deal":
        return next_deal(match, seed)
    if what.what == "call-off":
        return events.Close()
    assert match.game is not None
    move = match.rules.timeout_move(match.view(match.game.turn))
    return events.Move(move, timeout=what.what == "timeout", own=what.what == "premove")
