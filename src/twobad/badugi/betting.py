"""The chips, and whose turn it is to bet what."""

from __future__ import annotations

from twobad.badugi.moves import CALL, CHECK, FOLD, Move, bet, raise_to
from twobad.badugi.refusals import BadMove
from twobad.badugi.rules import Rules

_NOT_YET = -1
_AFTER = [(*range(1, players), 0) for players in range(9)]  # the seat after each, by the size of the table


def worst_payoff(rules: Rules) -> int:
    """No seat loses more in a deal: its stack or, in `limit`, four capped rounds."""
    capped = (rules.max_raises + 1) * (1 + 1 + 2 + 2) * rules.blinds[1] + max(rules.antes)
    # A short all-in can add to a capped round, and nobody is short while the stacks are equal.
    even = len(set(rules.stacks)) == 1
    return -min(max(rules.stacks), capped) if rules.betting == "limit" and even else -max(rules.stacks)


class Betting:
    """All four rounds of one deal. `turn` is None between them."""

    __slots__ = (
        "able",
        "acted_at",
        "after",
        "aggressor",
        "bets",
        "folded",
        "last_full",
        "left",
        "limit",
        "max_raises",
        "no_raise",
        "posted",
        "pot",
        "price",
        "raise_range",
        "returned",
        "rules",
        "shortest",
        "stacks",
        "step",
        "to_call",
        "turn",
        "wagers",
    )

    turn: int | None
    to_call: int
    raise_range: tuple[int, int] | None
    no_raise: str  # the refusal's code, while raise_range is None

    def __init__(self, rules: Rules) -> None:
        players = len(rules.stacks)
        small_seat, big_seat = rules.blind_seats
        small, big = rules.blinds
        self.rules = rules
        self.after = _AFTER[players]
        self.limit = rules.betting == "limit"
        self.max_raises = rules.max_raises
        self.stacks = stacks = list(rules.stacks)
        self.bets = bets = list(rules.extra_blinds)
        self.returned = [0] * players
        self.folded = [False] * players
        if small_seat is not None and small > bets[small_seat]:
            bets[small_seat] = small
        bets[big_seat] = big
        self.pot = 0
        for seat, ante in enumerate(rules.antes):
            if ante or bets[seat]:
                bets[seat] = min(bets[seat], stacks[seat] - ante)
                stacks[seat] -= ante + bets[seat]
                self.pot += ante + bets[seat]
        self.posted = tuple(bets)
        self.left = players - len(rules.sitting_out)  # still in
        self.able = players - stacks.count(0)  # still in, with chips
        for seat in rules.sitting_out:
            self.folded[seat] = True
            self.able -= stacks[seat] > 0
        self.price = self.last_full = max(bets) if rules.face_value else big
        self.step = big  # one bet in `limit`; otherwise a full raise
        self.wagers = 1
        self.no_raise = ""
        self.acted_at = [_NOT_YET] * players  # the price after each seat's last action
        self.aggressor: int | None = None
        self.shortest = min(stacks)  # up to this price, nobody is short of chips in the round
        self._pass_turn(big_seat)

    def copy(self) -> Betting:
        twin = object.__new__(Betting)
        for name in self.__slots__:
            value = getattr(self, name)
            setattr(twin, name, value[:] if type(value) is list else value)
        return twin

    def open_round(self, round: int) -> None:
        big = self.rules.blinds[1]
        self.step = 2 * big if self.limit and round >= 2 else big
        self.price = self.last_full = self.wagers = 0
        self.acted_at = [_NOT_YET] * len(self.stacks)
        self.aggressor = None
        self.shortest = min(self.stacks)
        self._pass_turn(-1)

    def legal_moves(self) -> list[Move]:
        stay, limits = CALL if self.to_call else CHECK, self.raise_range
        if limits is None:
            return [FOLD, stay]
        least, most = limits
        wager = raise_to if self.price else bet
        return [FOLD, stay, wager(least)] if least == most else [FOLD, stay, wager(least), wager(most)]

    def play(self, seat: int, move: Move) -> int:
        """Make the move of the seat on turn, and give the chips called or the total raised to."""
        amount = 0
        if move is FOLD:
            self.folded[seat] = True
            self.left -= 1
            self.able -= 1
        elif move is CALL:
            amount = self.to_call
            if not amount:
                raise BadMove("badugi.nothing_to_call")
            self.bets[seat] += amount
            self.pot += amount
            left = self.stacks[seat] = self.stacks[seat] - amount
            if not left:
                self.able -= 1
        elif move is CHECK:
            if self.to_call:
                raise BadMove("badugi.cannot_check", to_call=self.to_call)
        elif (action := move.action) == "raise" or action == "bet":
            amount = move.amount
            self._raise(seat, action, amount)
        elif self.price:
            raise BadMove("badugi.must_call", to_call=self.to_call)
        else:
            raise BadMove("badugi.must_bet")
        self.acted_at[seat] = self.price
        self._pass_turn(seat)
        return amount

    def paid(self) -> list[int]:
        """What each seat put in during the finished rounds, without its ante."""
        seats = zip(self.rules.stacks, self.rules.antes, self.stacks, self.bets, strict=True)
        return [start - ante - left - chips for start, ante, left, chips in seats]

    def pot_raise(self, seat: int, divisor: int) -> int:
        """The total of a call and then the pot as it stands, divided."""
        return self.price + (self.pot + self.price - self.bets[seat]) // divisor

    def _raise(self, seat: int, action: str, total: int) -> None:
        if self.raise_range is None:
            raise BadMove(self.no_raise)
        if self.price:
            if action == "bet":
                raise BadMove("badugi.not_a_bet", price=self.price)
        elif action == "raise":
            raise BadMove("badugi.not_a_raise")
        least, most = self.raise_range
        if not least <= total <= most:
            code = f"badugi.{action}_{'exactly' if least == most else 'between'}"
            raise BadMove(code, least=least, most=most)
        if not self.limit:
            self.step = max(self.step, total - self.price)
        elif self.rules.whole_bets:
            self.wagers = total // self.step
            self.last_full = self.wagers * self.step
        elif 2 * (total - self.last_full) >= self.step or self.rules.face_value:
            self.wagers += 1
            self.last_full = total
        chips = total - self.bets[seat]
        self.bets[seat] = total
        self.pot += chips
        left = self.stacks[seat] = self.stacks[seat] - chips
        if not left:
            self.able -= 1
        self.price = total
        self.aggressor = seat

    def _pass_turn(self, seat: int) -> None:
        """Find who is to act after `seat`, or close the round."""
        able = self.able
        if able and self.left > 1:
            stacks, folded, price, after = self.stacks, self.folded, self.price, self.after
            seat = after[seat]
            while folded[seat] or not stacks[seat]:
                seat = after[seat]
            if able == 1:  # only chips really bet need matching, not a short big blind's full price
                price = self._highest_bet()
            owed = price - self.bets[seat]
            if owed or (able > 1 and self.acted_at[seat] == _NOT_YET):
                self.turn = seat
                self.to_call = owed if owed < stacks[seat] else stacks[seat]
                total = self.price + self.step
                if self.limit and total <= self.shortest and self.wagers <= self.max_raises:
                    self.raise_range = total, total  # nobody is short, so no other rule can apply
                else:
                    self.raise_range = self._range(seat)
                return
        self._close_round()

    def _highest_bet(self) -> int:
        return max([chips for chips, gone in zip(self.bets, self.folded, strict=True) if not gone])

    def _range(self, seat: int) -> tuple[int, int] | None:
        price, step, before = self.price, self.step, self.acted_at[seat]
        everything = self.stacks[seat] + self.bets[seat]
        if self.limit:
            any_full_wager = self.rules.whole_bets or self.rules.face_value
            reopened = 2 * (price - before) >= step or (any_full_wager and self.last_full > before)
            least = most = self.last_full + step
        else:
            reopened = price - before >= step
            least = price + step
            most = max(least, self.pot_raise(seat, 1 if self.rules.betting == "pot" else 2))
        if everything <= price:
            self.no_raise = "badugi.too_few_chips"
        elif price >= self.shortest and not self._can_be_called(seat):
            self.no_raise = "badugi.nobody_to_raise"
        elif self.limit and self.wagers > self.max_raises:
            self.no_raise = "badugi.capped"
        elif before != _NOT_YET and not reopened:
            self.no_raise = "badugi.not_reopened"
        else:
            return (least, most) if most <= everything else (min(least, everything), everything)
        return None

    def _can_be_called(self, seat: int) -> bool:
        return any(
            other != seat and not gone and self.stacks[other] + self.bets[other] > self.price
            for other, gone in enumerate(self.folded)
        )

    def _close_round(self) -> None:
        self.turn, self.to_call, self.raise_range = None, 0, None
        if not self.price:
            return
        bets = self.bets
        if bets.count(self.price) < 2:
            second, highest = sorted(bets)[-2:]
            seat, unmatched = bets.index(highest), highest - second
            self.stacks[seat] += unmatched
            self.returned[seat] += unmatched
            self.pot -= unmatched
        self.bets = [0] * len(bets)
