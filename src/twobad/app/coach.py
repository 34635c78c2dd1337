"""Requests about a player's skill: judging past deals, summing them up and drills."""

from typing import Annotated, Any, Literal, TypedDict, cast

from twobad.analysis import skill
from twobad.analysis.badugi import drills
from twobad.analysis.badugi.luck import against_masters
from twobad.analysis.games import analysis_of
from twobad.app.answers import Marked, Skill, Spot
from twobad.app.board import spot_of, turn_of
from twobad.app.practice import Recorded
from twobad.app.solo import Handlers, Seed, hashed
from twobad.game import Refusal
from twobad.table.protocol.codec import AtMost, Message, read
from twobad.table.protocol.messages import GameName
from twobad.table.protocol.refusals import TableError

BATCH, MANY = AtMost(20), AtMost(10**6)


class Studied(TypedDict):
    judge: str  # changes when the page's cached studies are out of date
    found: list[skill.Study | None]  # None for a deal that is refused, which the page counts


class Deals(Message):
    game: GameName
    deals: Annotated[list[dict[str, Any]], BATCH]


class Played(Recorded):
    bots: Annotated[list[str | None], AtMost(8)] | None = None


class Studies(Message):
    studies: Annotated[list[skill.Study], MANY]


class Answered(Recorded):
    move: str


class Theme(Message):
    theme: Literal["opening", "drawing", "breaking", "calling"]
    seed: Seed


def study(request: Deals) -> Studied:
    """One damaged deal must not hide a player's progress."""
    found: list[skill.Study | None] = []
    for deal in request.deals:
        try:
            found.append(_study(request.game, read(Played, deal)))
        except Refusal:
            found.append(None)
    return {"judge": skill.judge(request.game), "found": found}


def _study(game: GameName, deal: Played) -> skill.Study:
    found = analysis_of(game).study(deal.record, deal.seat)
    if game == "badugi":
        found["against_master"] = against_masters(deal.record, deal.seat, deal.bots or ())
    return found


def progress(request: Studies) -> Skill:
    if any(not len(one["levels"]) == len(one["leads"]) - 1 == len(skill.LEVELS) for one in request.studies):
        raise TableError("table.damaged")
    return cast(Skill, skill.progress(request.studies))


def mark(request: Answered) -> Marked:
    """A move is right if it is as good as Master's, within the error of Master's estimates."""
    view = turn_of(request.record, request.seat)
    return cast(Marked, analysis_of(request.record["game"]).mark(view, request.move))


def theme(request: Theme) -> Spot:
    game = drills.themed(request.theme, int(hashed(request.seed), 16))
    assert game.turn is not None
    return spot_of(game, game.turn)


HANDLERS: Handlers = {
    "study": study,
    "progress": progress,
    "mark": mark,
    "theme": theme,
}
