"""Who sits next, where more people play than a table holds. A sitting maps each player to their payoff."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

Sitting = dict[int, int]
Custom = Callable[[Sitting, int], int]  # of those who sat, the lowest leave first

CUSTOMS: tuple[Custom, ...] = (
    lambda sitting, who: 0,  # whoever has sat longest
    lambda sitting, who: sitting[who],  # the biggest loser
    lambda sitting, who: -sitting[who],  # the winner
)


def _queues(sittings: Sequence[Sitting], people: int) -> Iterator[list[int]]:
    """After each deal, everyone: first those who have been longest where they are, in a seat or out."""
    queue, before = list(range(people)), Sitting()
    for sitting in sittings:
        moved = sitting.keys() ^ before.keys()
        queue, before = sorted(queue, key=moved.__contains__), sitting
        yield queue


def _leavers(custom: Custom, sitting: Sitting, queue: list[int], count: int) -> set[int]:
    return set(sorted((who for who in queue if who in sitting), key=lambda who: custom(sitting, who))[:count])


def next_sitting(sittings: Sequence[Sitting], people: int) -> list[int]:
    """Those who have waited longest come in. Who leaves, and how many, follows the changes so far."""
    queues, last = list(_queues(sittings, people)), sittings[-1]
    changes = [
        (before, queue, gone)
        for (before, after), queue in zip(pairwise(sittings), queues, strict=False)
        if (gone := before.keys() - after.keys()) and len(before) == len(after)
    ]
    custom = max(
        CUSTOMS,
        key=lambda it: sum(_leavers(it, was, queue, len(gone)) == gone for was, queue, gone in changes),
    )
    coming = [who for who in queues[-1] if who not in last][: len(changes[-1][2]) if changes else 1]
    return sorted(last.keys() - _leavers(custom, last, queues[-1], len(coming)) | set(coming))


def rotates(sittings: Sequence[Sitting]) -> bool:
    """Whether these players have stayed together for as many deals as the ones before them did."""
    changes = [deal for deal, (a, b) in enumerate(pairwise(sittings), 1) if a.keys() != b.keys()]
    starts = [0, *changes]
    return bool(changes) and len(sittings) - starts[-1] >= starts[-1] - starts[-2]
