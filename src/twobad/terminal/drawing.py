"""A table's state as lines of Rich markup."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from twobad.badugi import evaluate
from twobad.cards import pretty
from twobad.table.participants import ANIMALS
from twobad.table.protocol.messages import BadugiHand, BadugiView, Cost, TableState

NAMES = ("You", *ANIMALS[1:])
COLOURS = {"s": "default", "h": "red", "d": "bright_blue", "c": "green"}
ROUNDS = ("Before the draw", "First draw", "Second draw", "Third draw")
MARKS = {"button": "button", "small": "small blind", "big": "big blind"}
PLACES = ("", "1st", "2nd", "3rd", "4th")
COUNTS = ("no", "one", "two", "three", "four")
HELP = {
    "bigtwo": "Type cards (10h, 3d 3c) or just ranks (3 3, 45678); p passes, h hints, quit leaves.",
    "badugi": "f folds, c checks or calls, r 18 bets or raises; type cards to discard, p stands pat; "
    "s shows, m mucks; h hints, quit leaves.",
}


def cards(texts: Iterable[str]) -> str:
    return " ".join(f"[bold {COLOURS[text[1]]}]{pretty(text)}[/]" for text in texts)


def _hand(hand: BadugiHand) -> str:
    return f"{cards(hand['cards'])}  {evaluate(hand['cards']).name}"


def new_deal(state: TableState) -> Iterator[str]:
    if "badugi" in state:
        table = state["badugi"]
        holders = {mark: chair for chair, seat in enumerate(table["seats"]) if seat for mark in seat["marks"]}
        posts = dict(zip(("small", "big"), table["blinds"], strict=True))
        for mark, name in MARKS.items():
            if mark in holders:
                yield f"  {NAMES[holders[mark]]:6} {name} {posts.get(mark, '')}"


def last_move(state: TableState) -> Iterator[str]:
    if "bigtwo" in state:
        play = state["bigtwo"]["history"][-1]
        left = state["bigtwo"]["counts"][play["chair"]]
        made = cards(play["set"]["cards"]) if play["set"] else "[dim]pass[/]"
        warning = f"  [yellow]{left} left![/]" if play["set"] and play["chair"] and 0 < left <= 2 else ""
        place = state["bigtwo"]["places"][play["chair"]]
        yield f"  {NAMES[play['chair']]:6} {made}{warning}" + (
            f"  [yellow]{PLACES[place]}[/]" if place else ""
        )
        return
    *earlier, step = state["badugi"]["history"]
    if earlier and earlier[-1]["round"] != step["round"]:
        yield f"[dim]{ROUNDS[step['round']]}[/]"
    action = {"discard": "draw", "raise": "raise to", "pat": "stand pat"}.get(step["action"], step["action"])
    yield f"  {NAMES[step['chair']]:6} {action} {step['amount'] or ''}"


def your_turn(state: TableState) -> Iterator[str]:
    if "bigtwo" in state:
        view = state["bigtwo"]
        yield "[dim]" + ", ".join(f"{NAMES[i]} {n}" for i, n in enumerate(view["counts"]) if i) + " cards[/]"
        trick = view["history"][len(view["history"]) - view["trick"] :]
        piles = [f"{cards(step['set']['cards'])} ({NAMES[step['chair']]})" for step in trick if step["set"]]
        yield f"To beat: {piles[-1]}" if piles else "You lead"
        yield f"Your hand: {cards(view['hand'])}"
        if view["pass_risky"] or any("risky" in held for held in view["sets"]):
            safe = [
                cards(held["cards"]) for held in view["sets"] if not held["refusal"] and "risky" not in held
            ]
            yield f"[yellow]You risk paying for all unless you play[/] {', '.join(safe[:6])}" + ", ..." * (
                len(safe) > 6
            )
        return
    table = state["badugi"]
    stacks = [
        f"{NAMES[i]} {seat['stack']}" + "".join([f" ({MARKS[mark]})" for mark in seat["marks"]])
        for i, seat in enumerate(table["seats"])
        if seat and not seat["folded"]
    ]
    yield f"[dim]Pot {table['pot']}; {', '.join(stacks)}[/]"
    if table["hand"]:
        yield f"Your hand: {_hand(table['hand'])}"
    for chair, seat in enumerate(table["seats"]):
        if seat and seat["shown"]:
            yield f"{NAMES[chair]} shows {_hand(seat['shown'])}"
    yield offers(table)


def offers(table: BadugiView) -> str:
    totals = " to ".join(map(str, dict.fromkeys(table["raise_range"] or [])))
    words = {"call": f"call {table['to_call']}", "bet": f"bet {totals}", "raise": f"raise {totals}"}
    return "You can: " + ", ".join(words.get(action, action) for action in table["actions"])


def _working(cost: Cost) -> str:
    """Such as `11 cards × 2 × two 2s = 88`."""
    factors = [f"{cost['cards']} card{'s' * (cost['cards'] > 1)}"]
    factors += [str(cost["multiplier"])] * (cost["multiplier"] > 1)
    for count, thing in ((cost["twos"], "2"), (cost["bombs"], "bomb")):
        factors += [f"{COUNTS[count]} {thing}{'s' * (count > 1)}"] * (count > 0)
    factors += ["big finish"] * cost["big_finish"]
    text = " × ".join(factors) + f" = {cost['uncapped']}" * (len(factors) > 1)
    text += f", capped at {cost['points']}" * (cost["points"] < cost["uncapped"])
    return (
        text
        if cost["paid"] == cost["points"]
        else text + (", pays for all" if cost["paid"] else ", paid for")
    )


def result(state: TableState) -> Iterator[str]:
    yield "[bold]The deal is over[/]"
    for chair, who in enumerate(state["chairs"]):
        seat = state["badugi"]["seats"][chair] if "badugi" in state else None
        left = cards(state["faces"][chair]) if "faces" in state else ""
        shown = _hand(seat["shown"]) if seat and seat["shown"] else left
        yield f"  {NAMES[chair]:6} {who['payoff']:+5}  total {who['net']:+5}  {shown}"
        if "bigtwo" in state:
            cost, place = state["bigtwo"]["costs"][chair], state["bigtwo"]["places"][chair]
            if cost or place:
                yield f"         [dim]{_working(cost) if cost else PLACES[place]}[/]"
