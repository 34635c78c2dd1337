"""Games against bots. The device keeps the events and sends them with each request."""

from __future__ import annotations

from hashlib import sha256

from twobad.table import ranked
from twobad.table.fields import Message, part, text, whole
from twobad.table.games import new_settings, read_settings
from twobad.table.messages import Event, Update
from twobad.table.refusals import TableError
from twobad.table.state import faces, outcome_for, state_for
from twobad.table.table import Table, bot_move

YOU = 0


def restore(request: Message) -> Table:
    saved = part(request, "table")
    table = ranked.solo_table(read_settings(part(saved, "settings")))
    try:
        for event in saved["events"]:
            table.apply(event)
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
        raise TableError("table.damaged") from None
    if table.deal is None:
        raise TableError("table.damaged")
    return table


def updated(table: Table, events: list[Event]) -> Update:
    """Apply the events, and tell the page what to save and show."""
    for event in events:
        table.apply(event)
    assert table.game is not None and table.deal is not None
    ticket = table.deal.get("ticket")
    update: Update = {"events": events, "state": state_for(table, YOU)}
    update["state"]["ranked"] = ticket is not None
    outcome = outcome_for(table, YOU)
    if outcome and table.rules.OPENS_HANDS:
        update["state"]["faces"] = faces(table)
    if outcome and any(event["type"] in ("deal", "move") for event in events):
        outcome["record"] = table.game.record()
        if ticket:
            outcome["ticket"] = ticket
            outcome["points"], outcome["cards_left"] = ranked.score(table)
        update["outcome"] = outcome
    return update


def seed_of(request: Message) -> str:
    return sha256(text(request, "seed", 64).encode()).hexdigest()


def _dealt(table: Table, request: Message, chips: int | None = None) -> Update:
    """`chips` is the stack that the player brings to a new Big Two match for an ante."""
    if not ranked.is_ranked(table.settings):
        deal = table.deal_event(seed_of(request))
        if chips is not None and chips >= table.settings.get("ante", 0) > 0:
            deal["chips"][YOU] = deal["bought"][YOU] = chips
        return updated(table, [deal])
    ticket = ranked.read_ticket(request)
    return updated(table, [table.deal_event(ranked.ticket_seed(ticket)) | {"ticket": ticket}])


def new(request: Message) -> Update:
    table = ranked.solo_table(new_settings(part(request, "settings")))
    return _dealt(
        table, request, None if request.get("chips") is None else whole(request, "chips", 0, 10**12)
    )


def next_deal(request: Message) -> Update:
    table = restore(request)
    if table.phase == "between" and table.is_broke(table.chairs[YOU]):
        raise TableError("table.broke")
    return _dealt(table, request, table.chairs[YOU].chips if table.phase == "finished" else None)


def look(request: Message) -> Update:
    return updated(restore(request), [])


def move(request: Message) -> Update:
    table = restore(request)
    return updated(table, [table.move_event(YOU, request)])


def step(request: Message) -> Update:
    """The move of the bot on turn. The page asks for each, and so sets the pace."""
    table = restore(request)
    chair = table.turn
    if chair is None or chair == YOU or table.deal is None:
        raise TableError("table.stale")
    chosen = bot_move(table.deal["bots"][chair], table.bot_seed(chair), table.view(chair))
    return updated(table, [{"type": "move", "move": chosen}])


def hint(request: Message) -> Update:
    table = restore(request)
    if table.turn != YOU or table.deal is None:
        raise TableError("table.not-your-turn")
    best = f"{table.settings['game']}/{table.rules.levels(table.settings)[-1]}"
    update = updated(table, [] if table.hinted else [{"type": "hint"}])
    update["hint"] = bot_move(table.deal.get("guide", best), table.bot_seed(YOU), table.view(YOU))
    return update


def rebuy(request: Message) -> Update:
    table = restore(request)
    return updated(table, [table.rebuy_event(YOU)])
