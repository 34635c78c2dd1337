"""Rebuilds and checks a table that a device saved."""

from typing import Annotated, Any

from twobad.game import Refusal
from twobad.table import events, ranked
from twobad.table.events import Deal
from twobad.table.games import read_solo_settings
from twobad.table.match import Match
from twobad.table.protocol.codec import Message, Via
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.refusals import TableError
from twobad.table.ranked import YOU
from twobad.table.stored import read_event


class Saved(Message):
    settings: Annotated[Settings, Via(read_solo_settings)]
    events: list[dict[str, Any]]


def restore(saved: Saved) -> Match:
    """Replays from the last deal, whose checkpoint holds all that came before it."""
    match = Match(saved.settings)
    deals = [index for index, event in enumerate(saved.events) if event.get("type") == "deal"]
    if not deals:
        raise TableError("table.damaged")
    try:
        for stored in saved.events[deals[-1] :]:
            for event in read_event(match, stored):
                if not _fits(match, event):
                    raise TableError("table.damaged")
                match.apply(event)
    except Refusal as error:
        raise TableError("table.damaged") from error
    return match


def _fits(match: Match, event: events.Event) -> bool:
    if isinstance(event, Deal):
        return _is_solo(match.settings, event)
    if isinstance(event, events.Rebuy):
        return event.who == YOU and match.can_rebuy(YOU)
    return isinstance(event, events.Move | events.Hint)


def _is_solo(settings: Settings, deal: Deal) -> bool:
    chairs, game, before = list(range(settings["seats"])), settings["game"], deal.checkpoint
    if before is None or not len(deal.chips) == len(deal.bots) == len(chairs):
        return False
    if YOU not in deal.order or not len(set(deal.order) & set(chairs)) == len(deal.order) >= 2:
        return False
    if deal.ticket is not None and not (ranked.read_ticket(deal.ticket) and ranked.is_ranked(settings)):
        return False
    hands = deal.start and deal.start.get("hands")
    if deal.start is not None and not (
        deal.start.get("game") == game and isinstance(hands, list) and len(hands) == len(deal.order)
    ):
        return False
    names = [deal.bots[chair] for chair in deal.order if chair != YOU] + [deal.guide or f"{game}/"]
    return (
        [(one.who, one.chair, one.seated, not one.bot) for one in before.participants]
        == [(chair, chair, True, chair == YOU) for chair in chairs]
        and sorted(line.who for line in before.lines) == chairs
        and sum(line.net for line in before.lines) == 0
        and min(line.deals for line in before.lines) >= 0
        and all(name and name.startswith(f"{game}/") for name in names)
    )
