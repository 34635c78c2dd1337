"""A Big Two event: rounds of short matches, reseated between them."""

from __future__ import annotations

from random import Random
from statistics import fmean

from twobad.server.events.night import Night, Table
from twobad.server.events.seating import draw


def seat_averages(night: Night) -> list[float]:
    """What each chair has won in this round, over all its tables. A lone table has only par to go by."""
    if len(night.tables) == 1:
        return [0] * night.settings["seats"]
    return [fmean(nets) for nets in zip(*(table.nets for table in night.tables), strict=True)]


def advance(night: Night, now: float) -> None:
    """Adds up a round that has ended, and seats the next when it is due. New tables have no code yet."""
    if night.tables and all(table.over for table in night.tables):
        averages = seat_averages(night)
        for table in night.tables:
            for name, net, average in zip(table.chairs, table.nets, averages, strict=True):
                if name:
                    one = night.named(name)
                    one.net, one.versus = one.net + net, one.versus + net - average
                    one.sat[night.round] = table.number
                    one.with_bots += None in table.chairs
                else:
                    night.bots_net += net
        night.tables, night.next_at = [], (night.paused_at or now) + night.plan["break_seconds"]
    if night.tables:
        return
    if night.phase == "ending" or night.is_last_round or not night.playing:
        night.phase, night.next_at = "finished", None
    elif night.phase == "running" and night.next_at is not None and now >= night.next_at:
        night.round, night.next_at = night.round + 1, None
        _seat(night)


def _seat(night: Night) -> None:
    dice, players, seats = Random(), night.playing, night.settings["seats"]
    dice.shuffle(players)
    ranked = night.plan["seating"] == "standing" and night.round > 1
    if ranked:
        players.sort(key=lambda one: -(one.versus if night.plan["same_deals"] else one.net))
    for number, people in enumerate(draw(players, seats, dice, ranked=ranked, last=night.is_last_round), 1):
        chairs = [one.name for one in people] + [None] * (seats - len(people))
        dice.shuffle(chairs)
        for one in people:
            one.last = (number, chairs.index(one.name))
        night.tables.append(Table(number=number, chairs=chairs, nets=[0] * seats))
