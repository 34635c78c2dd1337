"""A Big Two event: rounds of short matches, reseated between them."""

from __future__ import annotations

import secrets
from statistics import fmean

from twobad.server.events.night import Night, Table


def seat_averages(night: Night) -> list[float]:
    """What each chair has won in this round, over all its tables."""
    return [fmean(nets) for nets in zip(*(table.nets for table in night.tables), strict=True)]


def advance(night: Night, now: float) -> None:
    """Adds up a round that has ended, and seats the next when it is due. New tables have no code yet."""
    if night.tables and all(table.over for table in night.tables):
        averages = seat_averages(night)
        for table in night.tables:
            for name, net, average in zip(table.chairs, table.nets, averages, strict=True):
                if name:
                    night.named(name).net += net
                    night.named(name).versus += net - average
                else:
                    night.bots_net += net
        night.tables, night.next_at = [], (night.paused_at or now) + night.plan["break_seconds"]
    if night.tables:
        return
    if night.phase == "ending" or night.round == night.plan["rounds"] or not night.playing:
        night.phase, night.next_at = "finished", None
    elif night.phase == "running" and night.next_at is not None and now >= night.next_at:
        night.round, night.next_at = night.round + 1, None
        _seat(night)


def _seat(night: Night) -> None:
    """The people are spread evenly, so that the bots are too."""
    dice, players, seats = secrets.SystemRandom(), night.playing, night.settings["seats"]
    dice.shuffle(players)
    if night.plan["seating"] == "standing":
        players.sort(key=lambda one: -(one.versus if night.plan["same_deals"] else one.net))
    count = -(-len(players) // seats)
    for index in range(count):
        size = -(-len(players) // (count - index))
        chairs = [one.name for one in players[:size]] + [None] * (seats - size)
        dice.shuffle(chairs)
        for one in players[:size]:
            one.last = (index + 1, chairs.index(one.name))
        night.tables.append(Table(number=index + 1, chairs=chairs, nets=[0] * seats))
        del players[:size]
