"""Says what was wrong with a Badugi move. Each reason is a fact of the position, as the player saw it."""

from __future__ import annotations

from twobad.badugi import Move, View, evaluate
from twobad.badugi.hands import LOW_RANKS
from twobad.bots.badugi.holding import Holding, hold
from twobad.bots.badugi.ranges import outs
from twobad.cards import cards_text

Reason = tuple[str, dict[str, str | int]]

AMOUNTS = ("price", "pot", "chips")  # the values that are chips
SENTENCES = {
    "badugi.folded-free": "You folded when you could have checked for nothing",
    "badugi.folded-badugi": "You folded a badugi, {cards}, when it cost {price} to play for {pot}",
    "badugi.folded-draw": "You folded when it cost {price} to play for {pot}, with {outs} outs to a badugi",
    "badugi.folded-hand": "You folded {cards} when it cost {price} to play for {pot}",
    "badugi.paid-for-draw": "You paid {price} to win {pot} with {outs} outs to a badugi",
    "badugi.paid-with-hand": "You paid {price} to win {pot} with only {cards} playing",
    "badugi.overplayed": "You put in {chips} more with {cards} playing, where Master holds back",
    "badugi.underplayed": "With {cards} playing, Master would have bet or raised for a pot of {pot}",
    "badugi.bet-size": "Master would have made it {chips}, with {pot} in the pot",
    "badugi.broke-badugi": "This broke a badugi, {cards}, that was worth standing pat on",
    "badugi.kept-rough": "Your badugi was rough: throwing {best_cards} would have drawn to {kept_cards}",
    "badugi.pat-on-nothing": "You stood pat with no badugi: only {cards} played",
    "badugi.kept-useless": "You kept {kept_cards}, which do not all play; Master throws {best_cards}",
    "badugi.drew-high": "You kept {kept_cards}; throwing {best_cards} would have drawn lower",
    "badugi.threw-too-much": "You threw {thrown_cards}; throwing only {best_cards} would have kept more",
    "badugi.wrong-draw": "You threw {thrown_cards}, where Master throws {best_cards}",
    "badugi.last-call-odds": (
        "Paying {price} to win {pot} must win {need}% of the time, and {cards} wins about {chance}%"
    ),
    "badugi.playing-odds": "It costs {price} to play for {pot}, with {cards} playing",
    "badugi.playing-draw": "Keeping {kept_cards} leaves {outs} outs to a badugi",
    "badugi.playing-hand": "Your hand plays {cards}",
    "badugi.mucked": "You mucked {cards}, which no hand shown for your pot had beaten",
    "badugi.showed": "You showed {cards}, which was already beaten",
}


def reason(view: View, move: Move, best: Move) -> Reason:
    """The most telling difference between the move made and a better one: a code in SENTENCES, and values."""
    holding = hold(view.hand)
    if view.phase == "showdown":
        return "badugi.mucked" if move.action == "muck" else "badugi.showed", {
            "cards": cards_text(holding.cards)
        }
    return (_betting if view.phase == "betting" else _drawing)(view, holding, move, best)


def pot_in_reach(view: View) -> int:
    """The chips now in the pot that the seat could win by calling. A short stack is not in for them all."""
    assert view.seat is not None
    rules = view.rules
    paid = [
        start - ante - left for start, ante, left in zip(rules.stacks, rules.antes, view.stacks, strict=True)
    ]
    stakes, dead = rules.stakes(paid)
    return dead + sum([min(chips, stakes[view.seat] + view.to_call) for chips in stakes])


def _betting(view: View, holding: Holding, move: Move, best: Move) -> Reason:
    assert view.seat is not None
    cards: dict[str, str | int] = {"cards": cards_text(holding.cards)}
    odds: dict[str, str | int] = {"price": view.to_call, "pot": pot_in_reach(view)}
    drawing = holding.size == 3 and view.round < 3
    live = len(outs(holding.cards, view.hand + view.discards)) if drawing else 0
    if move.action == "fold" and not view.to_call:
        return "badugi.folded-free", {}
    if move.action == "fold":
        if live > 1:
            return "badugi.folded-draw", odds | {"outs": live}
        return "badugi.folded-badugi" if holding.size == 4 else "badugi.folded-hand", odds | cards
    if move.amount and best.amount:
        return "badugi.bet-size", {"chips": best.amount, "pot": view.pot}
    if move.amount:
        return "badugi.overplayed", cards | {"chips": move.amount - view.bets[view.seat]}
    if best.amount:
        return "badugi.underplayed", cards | {"pot": view.pot}
    return (
        ("badugi.paid-for-draw", odds | {"outs": live})
        if live > 1
        else ("badugi.paid-with-hand", odds | cards)
    )


def _drawing(view: View, holding: Holding, move: Move, best: Move) -> Reason:
    kept = [card for card in view.hand if card not in move.cards]
    cards: dict[str, str | int] = {"cards": cards_text(holding.cards)}
    better: dict[str, str | int] = {"best_cards": cards_text(best.cards)}
    if not best.cards:  # the review never asks for a pat without a badugi
        return "badugi.broke-badugi", cards
    if not move.cards and holding.size == 4:
        left = cards_text(card for card in view.hand if card not in best.cards)
        return "badugi.kept-rough", better | {"kept_cards": left}
    if not move.cards:
        return "badugi.pat-on-nothing", cards
    if kept and evaluate(kept).size < len(kept):
        return "badugi.kept-useless", better | {"kept_cards": cards_text(kept)}
    thrown = better | {"thrown_cards": cards_text(move.cards)}
    if len(move.cards) > len(best.cards):
        return "badugi.threw-too-much", thrown
    rest = [card for card in view.hand if card not in best.cards]
    if rest and LOW_RANKS.index(rest[0].rank) < LOW_RANKS.index(kept[0].rank):
        return "badugi.drew-high", better | {"kept_cards": cards_text(kept)}
    return "badugi.wrong-draw", thrown


def grounds(view: View, best: Move, call_gain: float) -> Reason:
    """The facts that make a move right. `call_gain` is what calling is worth more than folding."""
    holding, pot, price = hold(view.hand), pot_in_reach(view), view.to_call
    cards: dict[str, str | int] = {"cards": cards_text(holding.cards)}
    if price and view.round == 3 and not view.payouts:  # prizes change the odds
        chance = min(1, max(0, (call_gain + price) / (pot + price)))
        shares = {"need": round(100 * price / (pot + price)), "chance": round(100 * chance)}
        return "badugi.last-call-odds", {"price": price, "pot": pot, **cards, **shares}
    if price:
        return "badugi.playing-odds", {"price": price, "pot": pot, **cards}
    kept = [card for card in view.hand if card not in best.cards]
    if len(kept) == 3 and evaluate(kept).size == 3:
        live = len(outs(evaluate(kept).cards, view.hand + view.discards))
        return "badugi.playing-draw", {"kept_cards": cards_text(kept), "outs": live}
    return "badugi.playing-hand", cards
