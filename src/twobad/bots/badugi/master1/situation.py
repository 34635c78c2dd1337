"""What Master remembers of a deal: the public facts, boiled down to one number.

The trainer compiles `key` as it stands, so it uses only whole numbers and the flat `facts` list.
A key has three levels of detail, and play falls back on a coarser one where a finer was not kept.
"""

from __future__ import annotations

from collections.abc import Sequence

from twobad.badugi import View

NOBODY = -1
LIMIT, POT_LIMIT, HALF_POT = range(3)
STRUCTURE_NUMBERS = {"limit": LIMIT, "pot": POT_LIMIT, "half-pot": HALF_POT}

(
    STRUCTURE,
    PLAYERS,
    TURN,
    ROUND,
    DRAWING,
    BIG_BLIND,
    POT,
    TO_CALL,
    DEPTH,  # the chips that can still be bet after a call
    WAGERS,  # bets and raises in this round
    LAST_WAGERS,  # in the round before
    AGGRESSOR,
    LAST_AGGRESSOR,
    EARLIER_AGGRESSOR,  # two rounds ago
    ENTERED,  # a bit for each seat that has chosen to put chips in
    FOLDED,  # a bit for each seat
    DRAWS,  # for each seat from here on: its draws as digits in base 4, the latest last
) = range(17)
FACTS = DRAWS + 8

FINE, MIDDLING, COARSE = LEVEL_MASKS = (-1, -1 << 12, -1 << 24)
TABLE_SHIFT = 48


def facts_of(view: View) -> list[int]:
    """The facts for the seat on turn."""
    rules, round, turn, stacks, bets = view.rules, view.round, view.turn, view.stacks, view.bets
    assert turn is not None
    wagers, aggressors, entered = [0] * 5, [NOBODY] * 6, 0  # spare places stand before round 0
    for seat, when, action, _ in view.history:
        if action == "call":
            entered |= 1 << seat
        elif action == "raise" or action == "bet":
            entered |= 1 << seat
            wagers[when] += 1
            aggressors[when] = seat
    folded = deepest = 0
    draws = [0] * 8
    for seat, gone in enumerate(view.folded):
        if gone:
            folded |= 1 << seat
            continue
        if seat != turn:
            deepest = max(deepest, stacks[seat] + bets[seat])
        for number, count in enumerate(view.draws[seat]):
            draws[seat] = 4 * draws[seat] + min(count, 2 if number else 3)
    mine = bets[turn] + view.to_call
    depth = max(0, min(stacks[turn] - view.to_call, deepest - mine))
    pot = view.pot if depth else view.pot - sum([bet - mine for bet in bets if bet > mine])
    # Limit play is learned with deep stacks, so the pot game's strategy takes over when the chips run out.
    structure = STRUCTURE_NUMBERS[rules.betting] if depth else POT_LIMIT
    return [
        *(structure, len(stacks), turn, round, int(view.phase == "drawing"), rules.blinds[1]),
        *(pot, view.to_call, depth, wagers[round], wagers[round - 1], aggressors[round]),
        *(aggressors[round - 1], aggressors[round - 2], entered, folded, *draws),
    ]


def key(facts: Sequence[int]) -> int:
    structure, round = facts[STRUCTURE], facts[ROUND]
    if facts[DEPTH] == 0:
        structure = POT_LIMIT
    if facts[PLAYERS] == 2:
        coarse, middling, fine = limit_duel(facts) if structure == LIMIT else pot_duel(facts)
    elif round == 0:
        coarse, middling, fine = opening(facts)
    else:
        coarse, middling, fine = crowd(facts)
    wagers = facts[WAGERS]
    if structure == LIMIT:
        if facts[PLAYERS] > 2:
            middling = middling * 16 + pot_band(facts)
        if wagers > 5:
            wagers = 4 - wagers % 2
    else:
        coarse = (coarse * 4 + price_band(facts)) * 8 + depth_band(facts)
        wagers = min(wagers, 3)
    coarse += (((round * 2 + facts[DRAWING]) * 8) + wagers) << 18
    table = 2 * structure + (facts[PLAYERS] > 2)
    return table << TABLE_SHIFT | coarse << 24 | (middling + 1) << 12 | (fine + 1)


def limit_duel(facts: Sequence[int]) -> tuple[int, int, int]:
    """The deal as it stood when this round or draw began, so that its turns share one block of rows."""
    turn = facts[TURN]
    mine, theirs, just_drawn = facts[DRAWS + turn], facts[DRAWS + 1 - turn], 0
    if facts[DRAWING] and turn:
        theirs, just_drawn = theirs >> 2, theirs & 3
    coarse = ((turn * 4 + just_drawn) * 4 + (theirs & 3)) * 4 + (mine & 3)
    pot = facts[POT] - facts[TO_CALL] * (2 * facts[WAGERS] - 1) if facts[ROUND] else 0
    blinds = pot // (2 * facts[BIG_BLIND])  # from each player
    band = min(blinds, 7) + (blinds > 8) + (blinds > 10) + (blinds > 13) + (blinds > 17)
    theirs, mine = theirs >> 2 & 3, mine >> 2 & 3
    middling = ((band * 3 + whose(facts[LAST_AGGRESSOR], turn)) * 2 + (theirs == 0)) * 2 + (mine == 0)
    fine = ((min(facts[LAST_WAGERS], 3) * 3 + whose(facts[EARLIER_AGGRESSOR], turn)) * 4 + theirs) * 4 + mine
    return coarse, middling, fine


def pot_duel(facts: Sequence[int]) -> tuple[int, int, int]:
    turn = facts[TURN]
    mine, theirs = facts[DRAWS + turn], facts[DRAWS + 1 - turn]
    coarse = (turn * 4 + (theirs & 3)) * 4 + (mine & 3)
    fine = min(theirs >> 2 & 3, 2) * 3 + min(mine >> 2 & 3, 2)
    return coarse, whose(facts[LAST_AGGRESSOR], turn), fine


def opening(facts: Sequence[int]) -> tuple[int, int, int]:
    turn, players = facts[TURN], facts[PLAYERS]
    others = facts[ENTERED] & ~facts[FOLDED] & ~(1 << turn)
    entered = 0
    for seat in range(players):
        entered += others >> seat & 1
    coarse = (position(turn, players) * 2 + (facts[ENTERED] >> turn & 1)) * 4 + min(entered, 3)
    return coarse, 0 if facts[AGGRESSOR] == NOBODY else 1 + position(facts[AGGRESSOR], players) // 2, 0


def crowd(facts: Sequence[int]) -> tuple[int, int, int]:
    """The table as one rival, who is the bettor or else whoever drew fewest, and the rest."""
    turn, rival = facts[TURN], facts[AGGRESSOR]
    rivals = behind = 0
    fewest, next_fewest = 99, 99  # a seat's last draw, the one before and its number, as one number
    for seat in range(facts[PLAYERS]):
        if seat != turn and not facts[FOLDED] >> seat & 1:
            rivals += 1
            behind += seat > turn
            draws = facts[DRAWS + seat]
            # Before its first draw a seat counts as drawing one.
            last = 1 if facts[DRAWING] and facts[ROUND] == 1 and seat > turn else min(draws & 3, 2)
            mark = (last * 2 + (draws >> 2 & 3 > 0)) * 8 + seat
            if seat == rival:
                mark -= 48
            next_fewest = min(next_fewest, max(mark, fewest))
            fewest = min(fewest, mark)
    fewest %= 48
    aggressor = facts[LAST_AGGRESSOR]
    coarse = (min(rivals, 3) * 2 + (behind > 0)) * 3 + (fewest >> 4)
    middling = min(facts[DRAWS + turn] & 3, 2) * 3 + (next_fewest >> 4 if rivals > 1 else 0)
    fine = (whose(aggressor, turn) + (aggressor == fewest & 7)) * 2 + (fewest < 8)
    return coarse, middling, fine


def whose(seat: int, turn: int) -> int:
    return 0 if seat == NOBODY else 1 if seat == turn else 2


def position(seat: int, players: int) -> int:
    """0 and 1 for the blinds, 2 for the button, and on up to the first to act."""
    return seat if seat < 2 else players + 1 - seat


def pot_band(facts: Sequence[int]) -> int:
    """The pot in big blinds, in steps that grow by two thirds."""
    band, edge = 0, 5
    while band < 15 and 2 * facts[POT] > edge * facts[BIG_BLIND]:
        band += 1
        edge += edge * 2 // 3
    return band


def price_band(facts: Sequence[int]) -> int:
    """0 for a bet of about the pot, 1 for about half, and 2 and 3 for smaller ones."""
    pot, price = 20 * facts[POT], facts[TO_CALL]
    return 0 if price == 0 else (pot > 49 * price) + (pot > 76 * price) + (pot > 130 * price)


def depth_band(facts: Sequence[int]) -> int:
    """About how many pot-size bets are left."""
    depth, pot = facts[DEPTH], facts[POT] + facts[TO_CALL]
    return (depth > 0) + (2 * depth > pot) + (2 * depth > 3 * pot) + (depth > 5 * pot) + (depth > 16 * pot)
