"""A view from a typed position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from twobad.bigtwo.game import Game
from twobad.bigtwo.refusals import BadPosition
from twobad.bigtwo.rules import Rules, RulesLike, classify
from twobad.bigtwo.sampling import sample
from twobad.bigtwo.sets import PASS, Move, places
from twobad.bigtwo.turns import ends_trick
from twobad.bigtwo.view import View
from twobad.cards import Card, parse_cards
from twobad.game import BadInput

GivenCards = str | Iterable[Card | str]


def position(
    hand: GivenCards,
    counts: Sequence[int],
    rules: RulesLike = "classic",
    gone: GivenCards = "",
    pile: GivenCards | Move | None = None,
    pile_seat: int | None = None,
    passed: Sequence[int] = (),
) -> View:
    """The view of seat 0, which is on turn. `counts` has each seat's cards, and starts with its own.

    Cards that are not named are unseen, and those beyond `counts` are in nobody's hand. The seats after
    `pile_seat` must have passed, so `passed` is needed only for others that are locked out.
    With whole hands and no other card named, it is the first turn, and the opening rule holds.
    """
    rules, held, out = Rules.of(rules), parse_cards(hand), parse_cards(gone)
    _check_counts(rules, counts, len(held))
    if pile in (None, "") and (pile_seat is not None or passed):
        raise BadInput("Nobody has played or passed on a pile, since there is none")
    given = [] if pile is None or pile == "" else given_moves(rules, len(counts), pile, pile_seat, passed)
    on_table = given[0][1].cards if given else ()
    out = tuple([card for card in out if card not in on_table])
    named = [*held, *out, *on_table]
    for card, times in Counter(named).items():
        if times > 1:
            raise BadInput(f"The {card} is in two places")
    if sum(counts[1:]) > 52 - len(named):
        raise BadPosition("bigtwo.position-unseen", count=sum(counts[1:]), unseen=52 - len(named))
    known, sizes, leader = [[*held], *[[] for _ in counts[1:]]], list(counts), given[0][0] if given else 0
    known[leader] += on_table
    sizes[leader] += len(on_table)
    if sizes[leader] > _most_cards(rules):
        raise BadPosition("bigtwo.position-overfull", who=f"seat {leader}", seat=leader, count=sizes[leader])
    game = Game.__new__(Game)
    hands = [places(rules.ranking.mask(cards)) for cards in known]
    opens = not (out or given) and _holds_lowest(rules, counts, hands[0][0])
    game._begin(rules, hands, sizes, None if opens else leader, leader)
    if game.winner == 0:
        raise BadPosition("bigtwo.position-dragon")
    game._set_out(out, given)
    sample(view := game.view(0), 0)  # refuses passes that the duties forbid with any cards
    return view


def _holds_lowest(rules: Rules, counts: Sequence[int], place: int) -> bool:
    """Whether nobody has played, and all the cards that were dealt can lie from this place up."""
    dealt = [18, 17, 17] if rules.seventeen else [13] * len(counts)
    return list(counts) == dealt and sum(dealt) <= 52 - place


def _most_cards(rules: Rules) -> int:
    return 18 if rules.seventeen else 13


def _check_counts(rules: Rules, counts: Sequence[int], held: int) -> None:
    if not isinstance(counts, list | tuple):
        raise BadInput("The counts are a list with each seat's number of cards, like [5, 3, 1, 4]")
    rules.check_players(len(counts))
    for seat, count in enumerate(counts):
        if type(count) is not int or not 1 <= count <= _most_cards(rules):
            most, shown = _most_cards(rules), f"{count!r:.40}"
            raise BadPosition("bigtwo.position-count", who=f"Seat {seat}", seat=seat, most=most, count=shown)
    if counts[0] != held:
        raise BadInput(f"The hand has {held} cards, but the counts give it {counts[0]}")


def given_moves(
    rules: Rules, players: int, pile: GivenCards | Move, seat: int | None, passed: Sequence[int]
) -> list[tuple[int, Move]]:
    """The pile and the passes on it. Unless told, its owner is the last seat that has not passed."""
    others = range(1, players)
    if not isinstance(passed, list | tuple) or not all(type(it) is int and it in others for it in passed):
        raise BadInput(f"The seats that passed are a list of numbers from 1 to {players - 1}")
    move = classify(pile.cards if isinstance(pile, Move) else pile, rules)
    if move is None:
        raise BadPosition("bigtwo.position-no-set")
    if ends_trick(move, rules):
        raise BadPosition("bigtwo.position-trick-over")
    if seat is None:
        seat = max(set(others).difference(passed), default=1)
    if type(seat) is not int or seat not in others:
        raise BadInput(f"The pile was played by a seat from 1 to {players - 1}, not {seat!r:.40}")
    if seat in passed:
        raise BadInput(f"Seat {seat} played the pile, so it has not passed on it")
    if passed and min(passed) < seat and not rules.lock_out:
        raise BadInput(f"Seat {min(passed)} has had no turn since seat {seat} played the pile")
    return [(seat, move), *[(other, PASS) for other in others if other > seat or other in passed]]
