"""Ratings that were stored under the model before Bradley-Terry."""

import pytest
from databases import postgres  # noqa: F401
from serving import ON_POSTGRES
from sqlalchemy import create_engine, insert, select

from twobad.server.db import schema
from twobad.server.db.database import database_url, open_database
from twobad.server.db.migrating import migrate
from twobad.server.results import ranks
from twobad.server.results.pools import anchors
from twobad.server.results.skill import BOT_SIGMA, Skill, after_match


@pytest.mark.parametrize("kind", ["sqlite", pytest.param("postgres", marks=ON_POSTGRES)])
def test_they_are_worked_out_again_where_all_their_matches_are_stored(tmp_path, kind, request):
    """Ann tied with a bot twelve times, beside a guest who signed up later. Ben has no stored match."""
    url = f"sqlite:///{tmp_path}/db" if kind == "sqlite" else request.getfixturevalue("postgres")
    with (old := create_engine(database_url(url))).begin() as connection:
        migrate(connection, "4")

        def add(table, **row):
            connection.execute(insert(table), row)

        for account, name in enumerate(["Ann", "Ben", "Cat"], 1):
            add(schema.accounts, id=account, name=name, name_key=name, password_hash="", created=0)
        add(schema.ratings, account=1, pool="classic", mu=2222, sigma=200, matches=12)
        add(schema.ratings, account=2, pool="classic", mu=1234, sigma=99, matches=30)
        for n in range(1, 13):
            add(schema.matches, id=str(n), code="SAMEEE", time=1000 * n, settings="{}", deals=4)
            change = {"code": "SAMEEE", "time": 1000 * n + 0.1, "rating": 2222, "change": 60}
            add(schema.rating_changes, account=1, pool="classic", number=n, **change)
            for number, (account, name, bot, place) in enumerate(
                [
                    (1, "Ann", None, 1),
                    (None, "Fox", "expert", 1),
                    (3, "Cat", None, 3),
                    (None, "Owl", "expert", 4),
                ]
            ):
                own = {"account": account, "name": name, "bot": bot, "place": place}
                add(schema.placings, match=str(n), number=number, net=0, **own)
    old.dispose()
    ann, bot, history = Skill(), Skill(anchors("classic")["expert"].rating, BOT_SIGMA), []
    for _ in range(12):
        history.append((ann := after_match([ann, bot, bot], [1, 1, 4])[0]).rating)
    with (engine := open_database(url)).connect() as connection:
        stored = connection.execute(
            select(schema.ratings.c.mu, schema.ratings.c.sigma).order_by("account")
        ).all()
        assert stored == [pytest.approx(ann), (1234, 99)]
        changes = connection.execute(select(schema.rating_changes).order_by("number")).all()
        assert [it.rating for it in changes] == history and sum(
            it.change for it in changes
        ) == ann.rating - 1500
        assert [ranks.above(connection, "rating classic", it) for it in (1000, 1234, ann.rating)] == [2, 1, 0]
    engine.dispose()
