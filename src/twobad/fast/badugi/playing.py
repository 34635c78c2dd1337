"""One deal, move by move. It follows `twobad.badugi`, without the room settings."""

from __future__ import annotations

from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import next_random, pick, strength, take
from twobad.fast.jit import Array, inline, subroutine

_NOT_YET = -1
inline(at.pack_move)
inline(at.unpack_move)


@subroutine
def deal(game: Array) -> None:
    players = game[at.PLAYERS]
    for place in range(at.TURN, at.HISTORY):
        game[place] = 0
    game[at.STUB], game[at.QUEUED] = at.WHOLE_DECK, 0
    game[at.LEFT] = game[at.ABLE] = players
    for seat in range(players):
        game[at.STACKS + seat] = game[at.STARTING_STACKS + seat]
        for draw in range(3):
            game[at.THROWN + 3 * seat + draw] = 0
        game[at.ORDERS + seat] = next_random(game, at.RANDOM)
        take(game, seat, 4)
    big_seat = 0 if players == 2 else 1
    for seat in range(2):
        blind = game[at.BIG_BLIND if seat == big_seat else at.SMALL_BLIND]
        game[at.POSTED + seat] = min(blind, game[at.STACKS + seat])
        _pay(game, seat, game[at.POSTED + seat])
    _open_round(game, game[at.BIG_BLIND])
    _pass_turn(game, big_seat)


@inline
def options(game: Array) -> int:
    """The number of legal moves."""
    if game[at.PHASE] == at.BETTING:
        return int(2 + (game[at.LEAST] > 0) + (game[at.MOST] > game[at.LEAST]))
    return 16 if game[at.PHASE] == at.DRAWING else 2 if game[at.PHASE] == at.SHOWDOWN else 0


@inline
def legal_move(game: Array, index: int) -> tuple[int, int]:
    """The action of a legal move, and its total or the cards that it throws."""
    if game[at.PHASE] == at.DRAWING:
        return at.DISCARD if index else at.PAT, pick(game[at.HANDS + game[at.TURN]], at.DRAWS[index])
    if game[at.PHASE] == at.SHOWDOWN:
        return at.SHOW + index, 0
    if index < 2:
        return at.FOLD if index == 0 else at.CALL if game[at.TO_CALL] else at.CHECK, 0
    return at.RAISE if game[at.PRICE] else at.BET, game[at.LEAST if index == 2 else at.MOST]


@subroutine
def play(game: Array, action: int, amount: int) -> None:
    """Make a legal move. Check and call stand for each other, as do bet and raise, and pat and discard."""
    seat = game[at.TURN]
    if game[at.PHASE] == at.BETTING:
        _bet(game, seat, action, amount)
    elif game[at.PHASE] == at.DRAWING:
        _draw(game, seat, amount)
    else:
        _show(game, seat, action)


@inline
def _record(game: Array, seat: int, action: int, amount: int) -> None:
    if game[at.MOVES] < at.MAX_HISTORY:
        game[at.HISTORY + game[at.MOVES]] = at.pack_move(seat, game[at.ROUND], action, amount)
    game[at.MOVES] += 1


@inline
def _pay(game: Array, seat: int, chips: int) -> None:
    game[at.BETS + seat] += chips
    game[at.POT] += chips
    game[at.STACKS + seat] -= chips
    if chips and not game[at.STACKS + seat]:
        game[at.ABLE] -= 1


@inline
def _bet(game: Array, seat: int, action: int, total: int) -> None:
    if action == at.FOLD:
        _record(game, seat, at.FOLD, 0)
        game[at.FOLDED] |= 1 << seat
        game[at.DEAD] |= game[at.HANDS + seat]
        game[at.LEFT] -= 1
        game[at.ABLE] -= 1
    elif action <= at.CALL:
        _record(game, seat, at.CALL if game[at.TO_CALL] else at.CHECK, game[at.TO_CALL])
        _pay(game, seat, game[at.TO_CALL])
    else:
        _record(game, seat, at.RAISE if game[at.PRICE] else at.BET, total)
        if game[at.STRUCTURE] != at.LIMIT:
            game[at.STEP] = max(game[at.STEP], total - game[at.PRICE])
        elif 2 * (total - game[at.LAST_FULL]) >= game[at.STEP]:
            game[at.WAGERS] += 1
            game[at.LAST_FULL] = total
        _pay(game, seat, total - game[at.BETS + seat])
        game[at.PRICE], game[at.AGGRESSOR] = total, seat
    game[at.ACTED_AT + seat] = game[at.PRICE]
    _pass_turn(game, seat)


@inline
def _draw(game: Array, seat: int, thrown: int) -> None:
    _record(game, seat, at.DISCARD if thrown else at.PAT, thrown.bit_count())
    game[at.HANDS + seat] ^= thrown
    take(game, seat, thrown.bit_count())
    game[at.DISCARDS + seat] |= thrown
    game[at.THROWN + 3 * seat + game[at.ROUND] - 1] = thrown
    game[at.DEAD] |= thrown
    game[at.TURN] = next_in(game, seat)
    if game[at.TURN] < seat:
        _open_round(game, 0)
        _pass_turn(game, -1)


@inline
def _show(game: Array, seat: int, action: int) -> None:
    _record(game, seat, action, 0)
    if action == at.MUCK:
        game[at.MUCKED] |= 1 << seat
    game[at.TURN] = next_in(game, seat)
    if game[at.TURN] == first_to_show(game) or game[at.MUCKED].bit_count() == game[at.LEFT] - 1:
        settle(game)


@inline
def next_in(game: Array, seat: int) -> int:
    """The next seat clockwise that has not folded."""
    while True:
        seat = seat + 1 if seat + 1 < game[at.PLAYERS] else 0
        if not game[at.FOLDED] >> seat & 1:
            return seat


@inline
def first_to_show(game: Array) -> int:
    return next_in(game, max(game[at.AGGRESSOR], 0) - 1)


@inline
def _open_round(game: Array, price: int) -> None:
    doubled = game[at.STRUCTURE] == at.LIMIT and game[at.ROUND] >= 2
    game[at.STEP] = game[at.BIG_BLIND] * (1 + doubled)
    game[at.PRICE] = game[at.LAST_FULL] = price
    game[at.PHASE], game[at.WAGERS], game[at.AGGRESSOR] = at.BETTING, price > 0, at.NOBODY
    for seat in range(game[at.PLAYERS]):
        game[at.ACTED_AT + seat] = _NOT_YET


@subroutine
def _pass_turn(game: Array, seat: int) -> None:
    """Find who is to bet after `seat`, or close the round."""
    if game[at.ABLE] and game[at.LEFT] > 1:
        seat = next_in(game, seat)
        while not game[at.STACKS + seat]:
            seat = next_in(game, seat)
        price = game[at.PRICE]
        if game[at.ABLE] == 1:  # only chips really bet need matching, not a short big blind's full price
            price = 0
            for other in range(game[at.PLAYERS]):
                if not game[at.FOLDED] >> other & 1:
                    price = max(price, game[at.BETS + other])
        owed = price - game[at.BETS + seat]
        if owed or (game[at.ABLE] > 1 and game[at.ACTED_AT + seat] == _NOT_YET):
            game[at.TURN], game[at.TO_CALL] = seat, min(owed, game[at.STACKS + seat])
            game[at.LEAST], game[at.MOST] = _raise_range(game, seat)
            return
    _close_round(game)


@inline
def _raise_range(game: Array, seat: int) -> tuple[int, int]:
    price, step, before = game[at.PRICE], game[at.STEP], game[at.ACTED_AT + seat]
    everything = game[at.STACKS + seat] + game[at.BETS + seat]
    if game[at.STRUCTURE] == at.LIMIT:
        if game[at.WAGERS] > game[at.MAX_RAISES]:
            return 0, 0
        reopened = 2 * (price - before) >= step
        least = most = game[at.LAST_FULL] + step
    else:
        reopened = price - before >= step
        pot = game[at.POT] + price - game[at.BETS + seat]
        least = price + step
        most = max(least, price + (pot if game[at.STRUCTURE] == at.POT_LIMIT else pot >> 1))
    if everything > price and (before == _NOT_YET or reopened):
        other = next_in(game, seat)
        while other != seat:
            if game[at.STACKS + other] + game[at.BETS + other] > price:
                return min(least, everything), min(most, everything)
            other = next_in(game, other)
    return 0, 0


@inline
def _close_round(game: Array) -> None:
    game[at.TO_CALL] = game[at.LEAST] = game[at.MOST] = 0
    highest = second = bettor = 0
    for seat in range(game[at.PLAYERS]):
        chips = game[at.BETS + seat]
        second = max(second, min(chips, highest))
        if chips > highest:
            highest, bettor = chips, seat
        game[at.BETS + seat] = 0
    game[at.STACKS + bettor] += highest - second
    game[at.POT] -= highest - second
    if game[at.LEFT] > 1 and game[at.ROUND] < 3:
        game[at.ROUND] += 1
        game[at.PHASE], game[at.TURN] = at.DRAWING, next_in(game, -1)
    elif game[at.ABLE] == game[at.LEFT] > 1 and not game[at.ALWAYS_SHOW]:
        game[at.PHASE], game[at.TURN] = at.SHOWDOWN, first_to_show(game)
    else:
        settle(game)


@subroutine
def settle(game: Array) -> None:
    """End the deal. A showdown has turns only where nobody is all-in, so a muck never meets a side pot."""
    players, out = game[at.PLAYERS], game[at.FOLDED] | game[at.MUCKED]
    for seat in range(players):
        game[at.PAYOFFS + seat] = game[at.STACKS + seat] - game[at.STARTING_STACKS + seat]
    below, unpaid = 0, game[at.POT]
    while unpaid:
        level, top, best, winners = 1 << 62, 0, 0, 0
        for seat in range(players):
            paid = game[at.STARTING_STACKS + seat] - game[at.STACKS + seat]
            if not out >> seat & 1 and (paid > below or game[at.LEFT] == 1):
                level, top = min(level, paid), max(top, paid)
                value = strength(game[at.HANDS + seat])
                if value >= best:
                    winners = (winners if value == best else 0) | 1 << seat
                    best = value
        pot = unpaid  # the last pot also takes what folded players paid above it
        if level < top:
            pot = 0
            for seat in range(players):
                pot += max(0, min(game[at.STARTING_STACKS + seat] - game[at.STACKS + seat], level) - below)
        share, odd = divmod(pot, winners.bit_count())
        for seat in range(players):
            if winners >> seat & 1:
                game[at.PAYOFFS + seat] += share + (odd > 0)
                odd -= 1
        below, unpaid = level, unpaid - pot
    game[at.PHASE], game[at.TURN] = at.OVER, at.NOBODY
