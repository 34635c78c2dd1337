"""Self-play as Parquet files. It needs the `data` extra."""

from twobad.extras import require

require("Self-play", "data", "numba", "polars")

from twobad.datasets.folder import selfplay  # noqa: E402

__all__ = ["selfplay"]
