"""Speed measurements, for `twobad bench`."""

from collections.abc import Callable, Iterator

from twobad.bench import badugi, bigtwo
from twobad.bench.timing import Figure

# Each takes the seconds to spend on a measurement.
GAMES: dict[str, Callable[[float], Iterator[Figure]]] = {"bigtwo": bigtwo.run, "badugi": badugi.run}
