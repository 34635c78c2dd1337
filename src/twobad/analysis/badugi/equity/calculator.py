"""How often each of several Badugi hands wins."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import comb
from typing import Any, NamedTuple

from twobad.analysis.badugi.equity.enumeration import enumerate_deals
from twobad.analysis.badugi.equity.notation import BadQuestion, Start, nearest_form, read_range, read_rank
from twobad.analysis.badugi.equity.simulation import ANY, EMPTY, PAT, discard, play_deals, rule_at, strength
from twobad.analysis.prng import generator
from twobad.badugi.hands import BITS, LOW_RANKS, RANK, evaluate, highest_first
from twobad.cards import DECK, MAX_TEXT, Card, CardError, cards_text, parse_cards

__all__ = ["BadQuestion", "equity"]

Kernel = Callable[..., int]  # a faster `simulation.play_deals`

SAMPLES, KERNEL_SAMPLES = 20_000, 2_000_000
MIN_SAMPLES, MAX_SAMPLES, MAX_KERNEL_SAMPLES = 100, 1_000_000, 100_000_000
_BEST_THREE = evaluate("Ac 2d 3h").strength


class _Hand(NamedTuple):
    text: str
    kind: str  # cards, range or random
    starts: tuple[Start, ...]


def equity(
    hands: Sequence[str],
    draws: int = 3,
    dead: str = "",
    *,
    keep: str | Sequence[str] = "any",
    samples: int | None = None,
    seed: int = 0,
    kernel: Kernel | None = None,
) -> dict[str, Any]:
    """Each hand's chances at the showdown after `draws` more draws, as JSON data.

    The answer is exact where that is quick, unless `samples` is given. `keep` is a drawing rule for all
    the hands or one for each: `any`, `pat`, or the highest rank that the hand keeps. `7/8/any` has
    one for each draw, and its last holds for any later draws.
    """
    if not isinstance(hands, (list, tuple)) or not 2 <= len(hands) <= 8:
        raise BadQuestion("equity.hand_count", count=len(hands) if isinstance(hands, (list, tuple)) else 1)
    if type(draws) is not int or not 0 <= draws <= 3:
        raise BadQuestion("equity.draws", text=f"{draws!r:.20}")
    most = MAX_KERNEL_SAMPLES if kernel else MAX_SAMPLES
    if samples is not None and (type(samples) is not int or not MIN_SAMPLES <= samples <= most):
        raise BadQuestion("equity.samples", least=MIN_SAMPLES, most=most, text=f"{samples!r:.20}")
    if type(seed) is not int:
        raise BadQuestion("equity.seed", text=f"{seed!r:.20}")
    read, rules, gone = (
        [_read_hand(hand, draws) for hand in hands],
        _read_rules(keep, len(hands)),
        _dead(dead),
    )
    known = [*gone, *(card for hand in read if hand.kind == "cards" for card in hand.starts[0])]
    for card in known:
        if known.count(card) > 1:
            raise BadQuestion("equity.repeated", card=card.text)
    deck = [BITS[card] for card in DECK if card not in gone]
    if len(deck) < 4 * (len(hands) + draws):
        raise BadQuestion("equity.too_few_cards")
    starts = [_possible_starts(hand, set(known)) for hand in read]
    unseen = [int(hand.kind == "random") for hand in read]

    played, shares = None, None if samples else enumerate_deals(draws, starts, rules, unseen, deck)
    if shares is None:
        wanted = samples or (KERNEL_SAMPLES if kernel else SAMPLES)
        played, shares = _sample(kernel or play_deals, wanted, seed, draws, starts, rules, unseen, deck)

    answers = []
    for number, hand in enumerate(read):
        win, *ties = outcomes = shares[8 * number : 8 * number + 8]
        outs = _outs(number, read, starts, rules, known, draws)
        answers.append(
            {
                "hand": hand.text,
                "kind": hand.kind,
                "name": evaluate(hand.starts[0]).name if hand.kind == "cards" else None,
                "keep": _rule_text(rules[number]),
                "combinations": len(starts[number]) if hand.kind == "range" else None,
                "win": round(win, 12),
                "tie": round(sum(ties), 12),
                "equity": round(sum(share / among for among, share in enumerate(outcomes, 1)), 12),
                "margin": _margin(win, played) if played else 0.0,
                "outs": None if outs is None else [card.text for card in outs],
                "hit": None if outs is None else _hit(len(outs), len(DECK) - len(known), draws),
            }
        )
    return {
        "draws": draws,
        "dead": cards_text(gone),
        "exact": not played,
        "samples": played,
        "hands": answers,
    }


def _read_hand(text: Any, draws: int) -> _Hand:
    if not isinstance(text, str):
        try:
            text = cards_text(parse_cards(text))
        except CardError:
            raise BadQuestion("equity.unreadable", text=f"{text!r:.40}", nearest="Ac 2d 3h") from None
    short = " ".join(text[:MAX_TEXT].split())[:40]
    if len(text) > MAX_TEXT or not short:
        raise BadQuestion("equity.unreadable", text=short, nearest=nearest_form(short))
    if short.lower() in ("random", "any"):
        return _Hand("random", "random", ((),))
    try:
        cards = parse_cards(text)
        hand = _Hand(cards_text(cards), "cards", (cards,))
    except CardError:
        hand = _Hand(" ".join(text.split()), "range", read_range(text) or ())
    if not hand.starts or not hand.starts[0]:
        raise BadQuestion("equity.unreadable", text=short, nearest=nearest_form(short))
    if len(hand.starts[0]) > 4:
        raise BadQuestion("equity.too_many_cards", text=short, count=len(hand.starts[0]))
    if len(hand.starts[0]) < 4 and not draws:
        raise BadQuestion("equity.no_draw_left", text=short)
    return hand


def _read_rules(keep: Any, hands: int) -> list[int]:
    texts = list(keep) if isinstance(keep, (list, tuple)) else [keep]
    if len(texts) not in (1, hands):
        raise BadQuestion("equity.rule_count", count=hands)
    rules = []
    for text in texts:
        words = str(text)[:40].lower().split("/")
        steps = [{"pat": PAT, "any": ANY}.get(word.strip(), read_rank(word.strip())) for word in words]
        known = [step for step in steps if step is not None]
        if len(known) < len(steps) or len(steps) > 3:
            raise BadQuestion("equity.rule", text="/".join(words).strip())
        rules.append(sum([step + 1 << 4 * draw for draw, step in enumerate((known + known[-1:] * 2)[:3])]))
    return rules * (hands // len(rules))


def _rule_text(rules: int) -> str:
    words = [
        {PAT: "pat", ANY: "any"}.get(rule := rule_at(rules, draw)) or LOW_RANKS[rule] for draw in (1, 2, 3)
    ]
    while len(words) > 1 and words[-1] == words[-2]:
        words.pop()
    return "/".join(words)


def _dead(dead: str) -> tuple[Card, ...]:
    try:
        return parse_cards(dead)
    except CardError:
        raise BadQuestion("equity.bad_dead", text=str(dead)[:40]) from None


def _places(start: Start) -> list[int]:
    return [BITS[card] for card in start] + [EMPTY] * (4 - len(start))


def _possible_starts(hand: _Hand, known: set[Card]) -> list[list[int]]:
    starts = [_places(start) for start in hand.starts if hand.kind == "cards" or known.isdisjoint(start)]
    if not starts:
        raise BadQuestion("equity.ranges_clash")
    return starts


def _sample(
    play: Kernel,
    wanted: int,
    seed: int,
    draws: int,
    starts: list[list[list[int]]],
    rules: list[int],
    unseen: list[int],
    deck: list[int],
) -> tuple[int, list[float]]:
    flat = [card for choices in starts for start in choices for card in start]
    spans = [0, *accumulate(map(len, starts))]
    random, tallies = generator(seed), [0] * (8 * len(rules))
    played = tried = 0
    while played < wanted:
        batch = min(wanted - played, 1_000_000)  # compiled code cannot be interrupted
        played += play(
            batch, draws, flat, spans, rules, unseen, deck, [0] * (6 * len(rules)), random, tallies
        )
        tried += batch
        if tried >= 20_000 and tried > 200 * played:
            raise BadQuestion("equity.ranges_clash")
        if tried > 10 * wanted and played >= MIN_SAMPLES:
            break  # narrow ranges clash often: fewer samples and a wider interval beat a long wait
    return played, [tally / played for tally in tallies]


def _margin(share: float, samples: int) -> float:
    """Half a 95% interval, by Agresti and Coull, which holds near 0 and 1 too."""
    middle = (share * samples + 2) / (samples + 4)
    return float(round(1.96 * (middle * (1 - middle) / (samples + 4)) ** 0.5, 6))


def _hit(outs: int, unseen: int, draws: int) -> float:
    """The chance that one of the outs comes in so many one-card draws."""
    return round(1 - comb(unseen - outs, draws) / comb(unseen, draws), 12)


def _pat_strength(starts: list[list[int]], rules: int, draws: int) -> int:
    """The strength of the worst hand that a seat may have, if all of them stand pat to the end, or else 0."""
    for start in starts:
        if EMPTY in start or any(discard(start[:], 0, rule_at(rules, draw + 1)) for draw in range(draws)):
            return 0
    return min([strength(start, 0) for start in starts])


def _outs(
    number: int,
    hands: list[_Hand],
    starts: list[list[list[int]]],
    rules: list[int],
    known: list[Card],
    draws: int,
) -> tuple[Card, ...] | None:
    """For a known hand that draws one: the cards that can beat every pat hand, or else make a badugi."""
    kept = starts[number][0][:]
    if hands[number].kind != "cards" or not draws:
        return None
    if EMPTY not in kept:
        discard(kept, 0, rule_at(rules[number], 1))
    if kept.count(EMPTY) != 1:
        return None
    bar = max([_pat_strength(*rival, draws) for rival in zip(starts, rules, strict=True)]) or _BEST_THREE
    three = [card for card in kept if card != EMPTY]
    outs = [card for card in DECK if card not in known and strength([*three, BITS[card]], 0) > bar]
    later = [rule for draw in range(2, draws + 1) if (rule := rule_at(rules[number], draw)) != PAT]
    highest = min(later, default=ANY)  # a higher card would be thrown back
    return highest_first([card for card in outs if RANK[card] <= highest])[::-1]
