"""Games against bots. The device keeps the events and sends them with each request."""

from collections.abc import Callable
from hashlib import sha256
from typing import Annotated, Any

from twobad.app.saved import Saved, restore
from twobad.table import events, ranked
from twobad.table.dealing import bot_move, check_turn, next_deal
from twobad.table.events import Event
from twobad.table.games import read_solo_settings
from twobad.table.match import Match
from twobad.table.protocol.codec import AtMost, Between, Count, Message, Via, text, write
from twobad.table.protocol.messages import Outcome, Settings, Ticket, Update
from twobad.table.protocol.refusals import TableError
from twobad.table.ranked import YOU
from twobad.table.state import Scene, blank_outcome, faces, outcome_for

Handlers = dict[str, Callable[[Any], Any]]  # by the request's type
Seed = Annotated[str, AtMost(64)]


class Shuffle(Message, kw_only=True):
    """A ranked deal comes from its ticket, and any other from the seed."""

    seed: Seed | None = None
    ticket: Annotated[Ticket, Via(ranked.read_ticket)] | None = None


class NewTable(Shuffle):
    settings: Annotated[Settings, Via(read_solo_settings)]
    chips: Annotated[int, Between(-(10**12), 10**12)] | None = None  # brought to a game with an ante


class AtTable(Message):
    table: Saved


class NextDeal(AtTable, Shuffle):
    pass


class OwnMove(AtTable):
    move: Annotated[str, AtMost(100)]
    deal: Count
    step: Count


def updated(match: Match, happened: list[Event]) -> Update:
    """Apply the events, and tell the page what to save and show."""
    for event in happened:
        match.apply(event)
    assert match.game is not None and match.deal is not None
    you, counts = match.roster[YOU], match.deal.start is None
    update: Update = {"events": write(happened), "state": Scene(match).state_for(you)}
    update["state"]["ranked"] = match.deal.ticket is not None
    if counts and match.settings.get("ante"):
        update["chips"] = match.ledger[YOU].stack
    if outcome := outcome_for(match, you):
        if match.rules.OPENS_HANDS:
            update["state"]["faces"] = faces(match)
        if any(isinstance(event, events.Deal | events.Move) for event in happened):
            update["outcome"] = _with_ticket(match, outcome | {"record": match.game.record()})
    elif counts and match.rules.GIVING_UP_LOSES:
        forfeit = blank_outcome(match, match.holders.index(YOU)) | {"result": -match.ledger[YOU].staked}
        update["forfeit"] = _with_ticket(match, forfeit)
    return update


def _with_ticket(match: Match, outcome: Outcome) -> Outcome:
    if match.deal and match.deal.ticket is not None:
        outcome["ticket"] = ranked.read_ticket(match.deal.ticket)
        outcome["points"], outcome["cards_left"] = ranked.score(match)
    return outcome


def hashed(seed: str | None) -> str:
    return sha256(text(seed, "seed", 64).encode()).hexdigest()


def _dealt(match: Match, shuffle: Shuffle, chips: int | None = None) -> Update:
    """Whoever brings too little for the ante starts again with a full stack."""
    if ranked.is_ranked(match.settings):
        ticket = ranked.read_ticket(shuffle.ticket)
        return updated(match, [next_deal(match, ranked.ticket_seed(ticket), ticket=ticket)])
    stacks = {YOU: chips} if chips is not None and chips >= match.settings.get("ante", 0) > 0 else {}
    return updated(match, [next_deal(match, hashed(shuffle.seed), stacks)])


def new(request: NewTable) -> Update:
    return _dealt(ranked.solo_match(request.settings), request, request.chips)


def deal_again(request: NextDeal) -> Update:
    match = restore(request.table)
    if match.phase == "between" and match.is_broke(YOU):
        raise TableError("table.broke")
    return _dealt(match, request, match.ledger[YOU].stack if match.over else None)


def look(request: AtTable) -> Update:
    return updated(restore(request.table), [])


def move(request: OwnMove) -> Update:
    match = restore(request.table)
    check_turn(match, YOU, request.deal, request.step)
    return updated(match, [events.Move(request.move)])


def step(request: AtTable) -> Update:
    """Makes the move of the bot on turn. The page asks for each, and so sets the pace."""
    match = restore(request.table)
    chair = match.turn
    if chair is None or chair == YOU or match.deal is None:
        raise TableError("table.stale")
    chosen = bot_move(match.deal.bots[chair] or "", match.bot_seed(chair), match.view(match.seat_of(chair)))
    return updated(match, [events.Move(chosen)])


def hint(request: AtTable) -> Update:
    match = restore(request.table)
    if match.turn != YOU or match.deal is None:
        raise TableError("table.not-your-turn")
    guide = match.deal.guide or f"{match.settings['game']}/master"
    update = updated(match, [] if match.hinted else [events.Hint()])
    update["hint"] = bot_move(guide, match.bot_seed(YOU), match.view(match.seat_of(YOU)))
    return update


def rebuy(request: AtTable) -> Update:
    match = restore(request.table)
    if not match.can_rebuy(YOU):
        raise TableError("table.no-rebuy")
    return updated(match, [events.Rebuy(YOU)])


HANDLERS: Handlers = {
    "new": new,
    "next": deal_again,
    "look": look,
    "move": move,
    "step": step,
    "hint": hint,
    "rebuy": rebuy,
}
