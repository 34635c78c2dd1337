"""What a host can set from the environment. The defaults let a club of 200 share one address."""

from functools import cache

from pydantic import PositiveInt, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from twobad.game import BadInput


class Limits(BaseSettings):
    """Each is `TWOBAD_LIMIT_` and its name. `limits.py` has the time over which each is counted."""

    model_config = SettingsConfigDict(env_prefix="TWOBAD_LIMIT_", env_ignore_empty=True)

    sign_ups: PositiveInt = 300
    sign_ins: PositiveInt = 600
    passwords: PositiveInt = 10
    guesses: PositiveInt = 100
    uploads: PositiveInt = 60
    new_tables: PositiveInt = 200
    new_events: PositiveInt = 10
    quick_matches: PositiveInt = 1000
    wrong_codes: PositiveInt = 100
    reports: PositiveInt = 30
    connections: PositiveInt = 600
    tables: PositiveInt = 5000
    address_tables: PositiveInt = 1000
    address_matches: PositiveInt = 200
    slow_tables: PositiveInt = 100_000
    new_clubs: PositiveInt = 10
    club_changes: PositiveInt = 3000


@cache
def limits() -> Limits:
    try:
        return Limits()
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0]).upper()
        raise BadInput(f"TWOBAD_LIMIT_{name} is a whole number above 0") from None
