"""A table as one chair may see it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from twobad.table.ledger import Line
from twobad.table.match import Match
from twobad.table.participants import Participant
from twobad.table.protocol.messages import ChairState, Outcome, Standing, TableState


def standings(match: Match) -> dict[int, Standing]:
    """By participant, first place first."""
    placed = match.places()
    sharing = Counter(place for place, _ in placed)
    return {line.who: _standing(match, line, place, sharing[place] > 1) for place, line in placed}


def _standing(match: Match, line: Line, place: int, shared: bool) -> Standing:
    one = match.roster[line.who]
    standing: Standing = {
        "name": one.label,
        "net": line.net,
        "place": place,
        "shared": shared,
        "bot": one.bot,
        "face": one.face,
        "seated": one.seated and not one.resigned,
        "out": line.out > 0,
        "chips": line.stack,
        "bought": line.bought,
        "paid": line.paid,
        "payoff": match.payoffs.get(line.who, 0),
    }
    if one.resigned:
        standing["forfeit"] = one.forfeit
    return {**standing, "program": True} if one.program else standing


def _chair(match: Match, chair: int) -> ChairState:
    sitter, holder = match.roster.at(chair), match.holder(chair)
    one = sitter or (holder if holder and not holder.seated else None)
    line = match.ledger[one.who] if one else Line(0)
    can_rebuy = sitter is not None and match.can_rebuy(sitter.who)
    dealt = one is not None and one is holder
    state: ChairState = {
        "name": one.name if one else "",
        "bot": one.bot if one else None,
        "empty": one is None,
        "dealt": dealt,
        "away": one is not None and (one.away or one.resigned or not sitter),
        "left": one is not sitter or (one is not None and one.resigned),
        "ready": one is not None and one.ready,
        "chips": line.stack,
        "net": line.net,
        "payoff": match.payoffs.get(line.who, 0) if dealt else 0,
        "broke": sitter is not None and match.is_broke(sitter.who),
        "can_rebuy": can_rebuy,
        "short": can_rebuy and 2 * line.stack < match.settings["stack"],
        "waits": sitter is not None and sitter.missed_blind,
    }
    return {**state, "program": True} if one and one.program else state


class Scene:
    """What everyone at a table sees alike, worked out once for all of them."""

    def __init__(self, match: Match) -> None:
        self.match, placed, chairs = match, standings(match), range(match.settings["seats"])
        self._rows = {who: row for row, who in enumerate(placed)}
        self.common: TableState = {
            "settings": match.settings,
            "phase": match.phase,
            "you": None,
            "turn": match.turn,
            "deal": match.number,
            "step": match.step,
            "played": match.played,
            "chairs": [_chair(match, chair) for chair in chairs],
            "standings": list(placed.values()),
            "players": [self._rows[one.who] if one else None for one in map(match.holder, chairs)],
            "own": None,
            "pot": match.ledger.pot,
        }
        self._private: dict[int, tuple[object, dict[str, Any]]] = {}
        self._present()

    def _present(self) -> None:
        match = self.match
        self._spectator = match.game and match.view(None)
        self._public = match.game and self._keep(
            match.rules.present(self._spectator, match.order, match.settings["seats"])
        )

    def _keep(self, part: Mapping[str, Any]) -> dict[str, Any]:
        """Some fields, in the form in which they go into many states."""
        return dict(part)

    def follow(self, match: Match) -> None:
        """Moves on to the match after a move that did nothing else, which is most of what a server does."""
        self.match, self.common["turn"], self.common["step"] = match, match.turn, match.step
        self._present()

    def _private_to(self, seat: int) -> dict[str, Any]:
        rules = self.match.rules
        key, known = rules.private_key(self._spectator, seat), self._private.get(seat)
        if known is None or known[0] != key:
            known = self._private[seat] = key, self._keep(rules.private(self.match.view(seat)))
        return known[1]

    def state_for(self, one: Participant | None) -> TableState:
        """Cards reach this only through a spectator's view, and that of the reader's own seat."""
        match, state = self.match, self.common.copy()
        if one:
            state["you"], state["own"] = (
                one.chair if one.seated and not one.resigned else None,
                self._rows.get(one.who),
            )
        if self._public:
            seat = match.seat_of(state["you"])
            cards: Any = self._public if seat is None else self._public | self._private_to(seat)
            state[match.settings["game"]] = cards
        return state


def faces(match: Match) -> list[list[str]]:
    """Every chair's cards: only for a finished game that a device keeps whole."""
    hands = (match.view(match.seat_of(chair)).hand for chair in range(match.settings["seats"]))
    return [[card.text for card in hand] for hand in hands]


def blank_outcome(match: Match, seat: int) -> Outcome:
    assert match.deal is not None
    return {
        "id": match.secret(f"game {seat}")[:32],
        "settings": match.settings,
        "record": None,
        "seat": seat,
        "names": [match.roster[who].name for who in match.holders],
        "bots": [match.deal.bots[chair] for chair in match.order],
        "result": 0,
        "won": False,
        "hinted": match.hinted,
        "points": 0,
        "cards_left": 0,
        "ticket": None,
    }


def outcome_for(match: Match, one: Participant | None) -> Outcome | None:
    """The deal that just ended, with only the cards that this participant saw."""
    if match.game is None or one is None or one.resigned or one.who not in match.payoffs:
        return None
    seat, result = match.holders.index(one.who), match.payoffs[one.who]
    return blank_outcome(match, seat) | {
        "record": match.game.record(seat),
        "result": result,
        "won": result > 0,
    }
