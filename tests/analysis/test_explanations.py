"""Every explanation, checked against the cards by brute force."""

from itertools import combinations
from random import Random

import pytest
from badugi_deals import random_deal
from bigtwo_tables import TABLES, mixes, position, random_views
from hypothesis import given, settings

from twobad import replay
from twobad.analysis import badugi as badugi_analysis
from twobad.analysis.badugi import drills
from twobad.analysis.badugi import reasons as badugi_reasons
from twobad.analysis.bigtwo import reasons as bigtwo_reasons
from twobad.badugi import evaluate
from twobad.badugi.hands import LOW_RANKS
from twobad.bigtwo import PASS
from twobad.bigtwo.turns import beating
from twobad.cards import DECK, cards_text, parse_cards


class BigTwoFacts:
    """What the seat on turn can work out."""

    def __init__(self, view):
        self.view, self.ranking = view, view.rules.ranking
        self.rivals = [count for seat, count in enumerate(view.counts) if seat != view.seat and count]
        seen = {*view.hand, *view.gone, *[card for _, move in view.history for card in move.cards]}
        unseen = self.ranking.sets_in(self.ranking.mask([card for card in DECK if card not in seen]))
        self.possible = [it for it in unseen if it.size <= max(self.rivals)]

    def beaters(self, move):
        return {it.mask for it in beating(self.possible, move, self.view.rules)}

    def sets_after(self, *moves):
        return [it for it in self.view.sets() if not any(it.mask & move.mask for move in moves)]

    def splits(self, cards):
        if not cards:
            yield []
        for it in self.view.sets():
            if it.mask & cards == it.mask and it.mask & cards & -cards:
                yield from ([it, *rest] for rest in self.splits(cards ^ it.mask))

    def splits_after(self, move):
        return self.splits(self.ranking.mask(self.view.hand) ^ move.mask)

    def is_true(self, code, said, move, best):
        assert (said.get("cards", move.text), said.get("best_cards", best.text)) == (move.text, best.text)
        spoilt = [it for it in self.view.sets() if it.kind == said.get("kind") and it.mask & move.mask]
        is_broken = bool(spoilt) and said["kind"] not in [it.kind for it in (move, *self.sets_after(move))]
        match code:
            case "missed-out":
                return best.size == len(self.view.hand)
            case "missed-sure-win":
                risky = (sum(bool(self.beaters(it)) for it in split) for split in self.splits_after(best))
                return not self.beaters(best) and any(count <= 1 for count in risky)
            case "fed-last-card":
                singles = [{it for it in self.beaters(one) if it.bit_count() == 1} for one in (best, move)]
                return 1 in self.rivals and singles[0] < singles[1]
            case "broke-set":
                return is_broken and said["set_cards"] in [it.text for it in spoilt]
            case "broke-set-left-singles":
                lone = self.ranking.mask(parse_cards(said["lone_cards"]))
                in_sets = [it for it in self.sets_after(move) if it.size > 1 and it.mask & lone]
                return is_broken and not in_sets and not lone & move.mask
            case "passed-in-danger":
                return move is PASS and said["count"] == min(self.rivals) <= 3
            case "passed-up-lead":
                return move is PASS and not self.beaters(best)
            case "passed-up-play":
                return move is PASS
            case "spent-early":
                return best is PASS
            case "overpaid":
                return not best.mask & move.mask and bool(beating([move], best, self.view.rules))
            case "gave-up-lead":
                return bool(self.beaters(move)) and not self.beaters(best)
            case "more-plays":
                fewest = [min(map(len, self.splits_after(it))) for it in (move, best)]
                return fewest == [said["count"], said["best_count"]] and fewest[0] > fewest[1]
            case "better-play":
                return PASS not in (move, best)


def check_bigtwo(rules, players, seed):
    """Gives the codes that were checked. Any legal move may be the better one, whichever Master judges."""
    random, codes = Random(seed), set()
    for view in random_views(rules, players, seed, random):
        if len(view.legal_moves) > 1 and len(view.hand) <= 10:
            facts = BigTwoFacts(view)
            for move, best in {tuple(random.sample(view.legal_moves, 2)) for _ in range(6)}:
                if move.size < len(view.hand):  # going out is never a mistake
                    code, said = bigtwo_reasons.reason(view, move, best)
                    assert facts.is_true(code.removeprefix("bigtwo."), said, move, best), (code, said, view)
                    codes.add(code)
    return codes


def test_big_twos_explanations_are_true_at_every_table():
    checked = [check_bigtwo(*TABLES[table], seed) for table in TABLES for seed in (1, 2)]
    assert all(checked) and set().union(*checked) == set(bigtwo_reasons.SENTENCES)


@settings(max_examples=15)
@given(mixes())
def test_big_twos_explanations_are_true_under_any_home_rules(mix):
    assert any(check_bigtwo(*mix, seed) for seed in range(3))  # a dragon ends a deal at once


def test_a_card_is_safer_only_if_fewer_cards_beat_it():
    view = position(["Js Qd Qc Qh Qs Kd Kc 3d", "4h"]).view(0)
    assert bigtwo_reasons.reason(view, view.read("Js"), view.read("Kc"))[0] != "bigtwo.fed-last-card"


def badugi_is_true(view, code, said, move, best):
    playing = evaluate(view.hand).cards
    kept, better = ([card for card in view.hand if card not in it.cards] for it in (move, best))
    unseen = [card for card in DECK if card not in view.hand + view.discards]
    put_in = [start - left for start, left in zip(view.rules.stacks, view.stacks, strict=True)]
    three = better if code == "playing-draw" else playing
    facts = {
        "cards": cards_text(playing),
        "best_cards": cards_text(best.cards),
        "thrown_cards": cards_text(move.cards),
        "kept_cards": cards_text(better if code in ("kept-rough", "playing-draw") else kept),
        "price": view.to_call,
        "pot": sum(min(it, put_in[view.seat] + view.to_call) for it in put_in)
        if "price" in said
        else view.pot,
        "chips": best.amount if code == "bet-size" else move.amount - view.bets[view.seat],
        "outs": len(three) == 3 and sum(evaluate([*three, card]).size == 4 for card in unseen),
    }
    facts["need"] = round(100 * view.to_call / (facts["pot"] + view.to_call))
    top = [max([LOW_RANKS.index(card.rank) for card in cards], default=99) for cards in (better, kept)]
    folds, calls, is_badugi = move.action == "fold", move.action == "call", len(playing) == 4
    claims = {
        "folded-free": folds and not view.to_call,
        "folded-badugi": folds and is_badugi,
        "folded-draw": folds and view.round < 3,
        "folded-hand": folds,
        "paid-for-draw": calls and view.round < 3,
        "paid-with-hand": calls,
        "overplayed": move.amount and not best.amount,
        "underplayed": best.amount and not move.amount,
        "bet-size": move.amount and best.amount,
        "broke-badugi": is_badugi and move.cards and not best.cards,
        "kept-rough": is_badugi and not move.cards and top[0] < top[1],
        "pat-on-nothing": not is_badugi and not move.cards,
        "kept-useless": kept and evaluate(kept).size < len(kept),
        "drew-high": top[0] < top[1],
        "threw-too-much": len(better) > len(kept),
        "wrong-draw": move.cards and best.cards,
        "mucked": move.action == "muck",
        "showed": move.action == "show",
        "last-call-odds": view.round == 3 and 0 <= said.get("chance", 0) <= 100,
        "playing-odds": view.to_call,
        "playing-draw": view.phase == "drawing" or view.round < 3,
        "playing-hand": True,
    }
    return claims[code] and all(facts.get(name, value) == value for name, value in said.items())


def could_be_best(view, move):
    """Whatever a sane Master might prefer."""
    if view.phase != "drawing":
        return move.action != "fold" or view.to_call
    playing = evaluate(view.hand).cards
    lowest = [set(playing[first:]) for first in range(len(playing))]
    return {card for card in view.hand if card not in move.cards} in lowest


def test_badugis_explanations_are_true():
    codes = set()
    for seed in range(12):
        record, checked = random_deal(seed, stacks=None if seed % 2 else [200, 200]).record(), 0
        for number in range(len(record["moves"])):
            game = replay(record, number)
            view = game.view(game.turn)
            for pair in combinations(view.legal_moves, 2):
                for move, best in [it for it in (pair, pair[::-1]) if could_be_best(view, it[1])]:
                    for code, said in (
                        badugi_reasons.reason(view, move, best),
                        badugi_reasons.grounds(view, best, 1),
                    ):
                        assert badugi_is_true(view, code[7:], said, move, best), (code, said, move, best)
                        codes.add(code)
                        checked += 1
        assert checked
    assert codes == set(badugi_reasons.SENTENCES)


@pytest.mark.parametrize("theme", drills.THEMES)
def test_a_drill_has_a_wrong_answer_and_says_why_either_way(theme):
    for seed in range(3):
        game = drills.themed(theme, seed)
        view = game.view(game.turn)
        plain = [move for move in view.legal_moves if not move.amount]
        marks = {str(move): badugi_analysis.mark(view, str(move)) for move in plain}
        right = badugi_analysis.mark(view, next(iter(marks.values()))["best"])
        if not right["right"]:  # the best answer to a pat is the best honest draw
            right = badugi_analysis.mark(view, right["best"])
        wrong = marks[right["trap"]["move"]]
        assert not wrong["right"] and wrong["loss"] == right["trap"]["loss"] > 0
        assert all(mark["reason"] or mark["trap"] for mark in marks.values())
