import os
import secrets

import pytest
from sqlalchemy import create_engine

from twobad.server.db.database import database_url


@pytest.fixture
def postgres(request):
    """The URL of a new, empty database."""
    if not os.environ.get("TWOBAD_TEST_POSTGRES"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "TWOBAD_TEST_POSTGRES names no PostgreSQL server"
        )
    url, name = database_url(os.environ["TWOBAD_TEST_POSTGRES"]), f"twobad_{secrets.token_hex(6)}"
    admin = create_engine(url, isolation_level="AUTOCOMMIT", pool_pre_ping=True)
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} {getattr(request, 'param', '')}")
    yield url.set(database=name).render_as_string(hide_password=False)
    with admin.connect() as connection:
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    admin.dispose()
