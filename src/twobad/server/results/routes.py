"""HTTP routes for uploads, past games and the leaderboard."""

import asyncio
import json
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from twobad.app.answers import PastGame
from twobad.server.bodies import Body, Token, between, body_of, text_of
from twobad.server.dependencies import Asker, Database, MaybeMember, Member
from twobad.server.limits import count_try
from twobad.server.messages import Board, FinishedMatch, RatingBoard, Solved, UploadVerdict
from twobad.server.refusals import ServerError
from twobad.server.results import leaderboard, matches, missed, puzzles, ratings, uploads
from twobad.server.results.pools import POOLS
from twobad.table import ranked
from twobad.table.protocol.codec import one_of

router = APIRouter(prefix="/api")
MAX_PUZZLE = 10_000
Skip = Annotated[int, Query(ge=0, le=10**9)]


def with_games(games: list[str], **fields: Any) -> Response:
    """Stored games go out as the text that they are, so that no odd one can spoil the list."""
    parts = [f"{json.dumps(name)}:{json.dumps(value)}" for name, value in fields.items()]
    return Response(
        "{" + ",".join([*parts, f'"games":[{",".join(games)}]']) + "}", media_type="application/json"
    )


class Kept(Token):
    kept: Annotated[list[Annotated[str, text_of(64)]], Field(max_length=missed.PAGE)] = Field(
        default_factory=list
    )


@router.post("/missed-deals")
def missed_deals(caller: Asker, body: Annotated[Kept, body_of(Kept)], account: int | None = None) -> Response:
    """A page names the `account` that it means, or 0 for a guest."""
    person = caller.person(body.token)
    if account not in (None, person.account or 0):
        raise ServerError("server.signed-out")
    return with_games(missed.of_person(caller.engine, person, body.kept))


@router.get("/games")
def past_games(engine: Database, member: Member, skip: Skip = 0, after: Skip | None = None) -> Response:
    if after is None:
        return with_games(uploads.past_games(engine, member, skip))
    games, last = uploads.arrivals(engine, member, after)
    return with_games(games, last=last, more=len(games) == uploads.PAGE)


class Puzzles(Body):
    solved: list[Annotated[int, between(1, MAX_PUZZLE)]]


@router.post("/puzzles", response_model=None)
def solved_puzzles(engine: Database, member: Member, body: Annotated[Puzzles, body_of(Puzzles)]) -> Solved:
    return {"solved": puzzles.add_solved(engine, member, body.solved)}


@router.post("/games")
async def upload(
    engine: Database,
    member: Member,
    body: Annotated[uploads.Upload, body_of(uploads.Upload)],
    request: Request,
) -> dict[str, dict[str, UploadVerdict]]:
    owner = str(member.id)
    await asyncio.to_thread(count_try, engine, "uploads", owner)
    # One game at a time, so that a long upload takes turns with other people's requests.
    check = partial(request.app.state.workers.run, ranked.check, owner=owner, slow=True)
    checked = []
    for game in body.in_order():
        score = None
        if game.ticket and ranked.is_ranked(game.settings):
            # An abandoned game needs no check, as it is a loss.
            claim = (game.settings, dict(game.ticket), game.bots, game.record)
            score = ranked.Score() if game.record is None else await check(*claim)
        checked.append((game, score))
    return {"verdicts": await asyncio.to_thread(uploads.store, engine, member, checked)}


@router.get("/matches", response_model=None)
def past_matches(engine: Database, member: Member, skip: Skip = 0) -> dict[str, list[FinishedMatch]]:
    return {"matches": matches.played_by(engine, member, skip, uploads.PAGE)}


@router.get("/imported", response_model=None)
def imported_hands(request: Request, skip: Skip = 0) -> dict[str, list[PastGame]]:
    """What `twobad import` has read. It is the host's own, so only a personal server hands it out."""
    read = request.app.state.imported
    return {
        "games": read(uploads.PAGE, skip)
        if read and request.url.hostname in ("localhost", "127.0.0.1")
        else []
    }


@router.get("/leaderboard", response_model=None)
def board(engine: Database, account: MaybeMember, level: str = "total") -> Board:
    return leaderboard.board(engine, one_of(level, "level", leaderboard.BOARDS), account)


@router.get("/ratings", response_model=None)
def rating_board(engine: Database, account: MaybeMember, pool: str = "classic") -> RatingBoard:
    return ratings.board(engine, one_of(pool, "pool", POOLS), account)
