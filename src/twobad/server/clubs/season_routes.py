"""HTTP routes for a club's seasons and results."""

from typing import Annotated, Literal

from fastapi import APIRouter, Response
from pydantic import Field

from twobad.app.pad import MOST_PEOPLE, Pad
from twobad.server.bodies import Token, as_json, between, body_of, checked_by, text_of
from twobad.server.clubs import pads, results, seasons
from twobad.server.clubs.access import Need
from twobad.server.clubs.messages import ClubResult, ClubResults, Ranking, Rivals, SeenDeal
from twobad.server.clubs.visits import Id, visiting
from twobad.server.dependencies import Asker
from twobad.server.events.titles import read_title
from twobad.server.refusals import ServerError
from twobad.server.spreadsheets import attachment
from twobad.table.protocol.codec import read, whole

router = APIRouter(prefix="/api/clubs/{code}")


class OfSeason(Token):
    season: Id | None = None


class SeasonAction(OfSeason):
    type: Literal["look", "rank", "close"] = "look"
    ranking: Ranking = "points"
    least_deals: Annotated[int, between(1, 10_000)] = seasons.LEAST_DEALS


class OfMember(OfSeason):
    member: Id


class ResultsPage(OfSeason):
    skip: Id = 0


class ResultAction(Token):
    result: Id
    type: Literal["look", "void", "restore"] = "look"
    skip: Id = 0  # deals


class OfDeal(Token):
    result: Id
    deal: Id


def _player(value: object, name: str) -> int | str:
    return read_title(value, name) if isinstance(value, str) else whole(value, name, 0, 2**31 - 1)


class SentPad(Token):
    key: Annotated[str, text_of(64)]
    pad: Annotated[Pad, checked_by(lambda value, name: read(Pad, value, name))]
    players: Annotated[list[Annotated[int | str, checked_by(_player)]], Field(max_length=MOST_PEOPLE)]


@router.post("/season", response_model=None)
def act_on_season(caller: Asker, code: str, body: Annotated[SeasonAction, body_of(SeasonAction)]) -> Response:
    if body.type == "close" and body.season is None:  # or a second tap would close the next
        raise ServerError("request.bad-field", name="season")
    need: Need = "reader" if body.type == "look" else "organiser"
    with visiting(caller, code, body.token, need, changes=body.type != "look") as (connection, visit, _):
        season = seasons.find(connection, visit.code, body.season)
        if body.type == "rank":
            seasons.rank_by(connection, season, body.ranking, body.least_deals)
        elif body.type == "close":
            seasons.close(connection, season)
        return as_json(seasons.standings(connection, seasons.find(connection, visit.code, season.number)))


@router.post("/standings.csv")
def season_csv(caller: Asker, code: str, body: Annotated[OfSeason, body_of(OfSeason)]) -> Response:
    with visiting(caller, code, body.token, "reader") as (connection, visit, _):
        season = seasons.standings(connection, seasons.find(connection, visit.code, body.season))
    return attachment(seasons.as_csv(season), f"twobad-season-{season['number']}.csv")


@router.post("/head-to-head", response_model=None)
def head_to_head(caller: Asker, code: str, body: Annotated[OfMember, body_of(OfMember)]) -> Rivals:
    with visiting(caller, code, body.token, "reader") as (connection, visit, _):
        return {
            "rivals": seasons.rivals(
                connection, seasons.find(connection, visit.code, body.season), body.member
            )
        }


@router.post("/results", response_model=None)
def list_results(caller: Asker, code: str, body: Annotated[ResultsPage, body_of(ResultsPage)]) -> ClubResults:
    with visiting(caller, code, body.token, "member") as (connection, visit, _):
        return results.page(connection, seasons.find(connection, visit.code, body.season).id, body.skip)


@router.post("/result", response_model=None)
def act_on_result(
    caller: Asker, code: str, body: Annotated[ResultAction, body_of(ResultAction)]
) -> ClubResult:
    need: Need = "member" if body.type == "look" else "organiser"
    with visiting(caller, code, body.token, need, changes=body.type != "look") as (connection, visit, _):
        if body.type != "look":
            results.set_void(connection, results.find(connection, visit, body.result), body.type == "void")
        return results.describe(connection, visit, results.find(connection, visit, body.result), body.skip)


@router.post("/deal", response_model=None)
def review_deal(caller: Asker, code: str, body: Annotated[OfDeal, body_of(OfDeal)]) -> SeenDeal:
    with visiting(caller, code, body.token, "member") as (connection, visit, _):
        return results.seen_deal(connection, visit, results.find(connection, visit, body.result), body.deal)


@router.post("/pads")
def send_pad(caller: Asker, code: str, body: Annotated[SentPad, body_of(SentPad)]) -> dict[str, int]:
    with visiting(caller, code, body.token, "member", changes=True) as (connection, visit, _):
        return {"result": pads.send(connection, visit, body.key, body.pad, body.players)}
