"""Reads ranges of Badugi hands, as players write them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import combinations, permutations
from typing import ClassVar, NamedTuple

from twobad.analysis.badugi.census import HANDS, Ranks, census
from twobad.analysis.badugi.charts import POSITIONS, opening, opens
from twobad.badugi.hands import LOW_RANKS, RANK
from twobad.cards import DECK, Card
from twobad.game import Refusal

Start = tuple[Card, ...]


class BadQuestion(Refusal):
    """An equity question that cannot be answered."""

    sentences: ClassVar[Mapping[str, str]] = {
        "equity.hand_count": "Give 2 to 8 hands, not {count}",
        "equity.unreadable": "“{text}” is not a hand or a range. The nearest that is: “{nearest}”",
        "equity.too_many_cards": "A hand has at most four cards, but “{text}” has {count}",
        "equity.empty_range": "No hand is “{text}”",
        "equity.bad_dead": "“{text}” does not name dead cards: write them like 9c Kd",
        "equity.repeated": "{card} is given twice",
        "equity.draws": "The number of draws is 0, 1, 2 or 3, not {text}",
        "equity.no_draw_left": "“{text}” has fewer than four cards, so it needs at least one draw",
        "equity.rule": "“{text}” is not a drawing rule: give pat, any, or the highest rank to keep, like 8",
        "equity.rule_count": "Give one drawing rule for all the hands, or one for each of the {count}",
        "equity.samples": "The number of samples is from {least} to {most}, not {text}",
        "equity.seed": "A seed is a whole number, not {text}",
        "equity.too_few_cards": "Too few cards are left to deal and draw: give fewer dead cards or hands",
        "equity.ranges_clash": "The ranges can hardly be dealt together with these cards: widen one",
    }


class _Term(NamedTuple):
    values: frozenset[Ranks]
    whole: bool  # whether it names all four cards, even those that do not play


EXAMPLES = (
    *("Ac 2d 3h", "random", "A23", "A23x", "75x+", "three-card 75+", "9-J badugi", "8 badugi or better"),
    *("top 20%", "what Master opens from the button"),
)
_SIZES = {"badugi": 4, "four-card": 4, "three-card": 3, "tri": 3, "two-card": 2}
_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_WORDS = [*_SIZES, *_RANK_WORDS, *POSITIONS, *"any or better top what master opens from the random".split()]  # noqa: SIM905
_BY_PLACE = {(RANK[card], "cdhs".index(card.suit)): card for card in DECK}
_VALUES = [ranks for size in (2, 3, 4) for ranks in combinations(range(12, -1, -1), size)]
_UNION = re.compile(r"[,;|]| and | or (?!better|lower)")
_SHARE = re.compile(r"(?:the )?top (\d{1,3}(?:\.\d{1,4})?) ?%")
_OPENS = re.compile(
    rf"(?:what )?master opens (?:from |on |in )?(?:the )?({'|'.join(POSITIONS)})"
    r"(?: (?:with|of|at) ([2-8])(?: players)?)?(?: in (limit|pot|half-pot))?"
)


def read_rank(word: str) -> int | None:
    if word in _RANK_WORDS:
        return _RANK_WORDS.index(word)
    letter = "T" if word == "10" else word.upper()
    return LOW_RANKS.index(letter) if len(letter) == 1 and letter in LOW_RANKS else None


def read_range(text: str) -> tuple[Start, ...] | None:
    """The starts that a range stands for, all equally likely, or None if it is no range.

    A range of only two-card or only three-card hands holds just those cards, and draws the rest.
    """
    terms = _read_terms(text)
    if terms is None:
        return None
    values = frozenset().union(*[term.values for term in terms])
    if not values:
        raise BadQuestion("equity.empty_range", text=text[:40])
    if len(set(map(len, values))) == 1 and not any(term.whole for term in terms):
        return _starts(values)
    return tuple([hand for ranks, hands in census().items() if ranks in values for hand in hands])


def nearest_form(text: str) -> str:
    """The text with its words spelt rightly, if it then reads, or else the example most like it."""
    words = text[:100].lower().replace("_", " ").split()
    mended = " ".join([(get_close_matches(word, _WORDS, 1, 0.65) or [word])[0] for word in words])
    for guess in (mended, re.sub(r"(top \d+)\b(?!%)", r"\1%", mended), re.sub(r"[^\w +%,-]", "", mended)):
        if guess == "random" or all(
            term.values for term in _read_terms(guess) or [_Term(frozenset(), False)]
        ):
            return guess
    lowered = {example.lower(): example for example in EXAMPLES}
    return lowered[get_close_matches(mended, lowered, 1, 0)[0]]


def _read_terms(text: str) -> list[_Term] | None:
    plain = " ".join(re.sub("[\u2010-\u2015\u2212]", "-", text).lower().split())
    terms = [_read_term(part.strip()) for part in _UNION.split(plain) if part.strip()]
    return None if None in terms or not terms else [term for term in terms if term]


def _read_term(text: str) -> _Term | None:
    if share := _SHARE.fullmatch(text):
        return _top(float(share[1]) / 100) if float(share[1]) <= 100 else None
    if spot := _OPENS.fullmatch(text):
        try:
            return _Term(opens(opening(spot[1], int(spot[2] or 6), spot[3] or "limit")), True)
        except Refusal:
            return None
    text = re.sub(r"\b(2|3|4|two|three|four)[- ]cards?\b", _size_word, text)
    text, better = re.subn(r"( or (better|lower)| ?\+)$", "", text.replace("-high", ""))
    words = [word.replace("badugis", "badugi") for word in text.split() if word not in ("any", "high")]
    sizes, names = (
        [_SIZES[word] for word in words if word in _SIZES],
        [it for it in words if it not in _SIZES],
    )
    if len(sizes) > 1 or len(names) > 1 or not words:
        return None
    return _read_pattern(names[0] if names else "", sizes[0] if sizes else 0, bool(better))


def _read_pattern(text: str, size: int, better: bool) -> _Term | None:
    """Ranks such as `75`, `a23x` or `9-j`, for hands of `size` cards or, if that is 0, as written."""
    if text in _RANK_WORDS:
        text = LOW_RANKS[_RANK_WORDS.index(text)].lower()
    written = re.fullmatch(r"([a2-9tjqk]{0,4})(x{0,3})", text.replace("10", "t").replace("-", ""))
    if written is None:
        return None
    ranks, blanks = [LOW_RANKS.index(letter) for letter in written[1].upper()], len(written[2])
    top, length = tuple(sorted(ranks, reverse=True)), len(ranks) + blanks
    rising = tuple(ranks) != top
    if size and "-" in text and rising and length == len(ranks) == 2:
        values = [
            it for it in _VALUES if len(it) == size and (better or ranks[0] <= it[0]) and it[0] <= ranks[1]
        ]
        return _Term(frozenset(values), False)
    # An x is a lower card, unless the ranks are written from the lowest up or leave no room under them.
    useless = bool(blanks and ranks and (rising or top[-1] < blanks) and size in (0, len(ranks)))
    size = len(ranks) if useless else size or length
    if not 2 <= size <= 4 or length > (4 if useless else size):
        return None
    starting = [(it, it[: len(top)]) for it in _VALUES if len(it) == size]
    return _Term(frozenset([it for it, own in starting if own == top or (better and own < top)]), useless)


def _top(share: float) -> _Term:
    """The best values, up to the one that brings them to this share of all hands."""
    values, count = [], 0
    for ranks, hands in census().items():
        if count < share * HANDS:
            values.append(ranks)
            count += len(hands)
    return _Term(frozenset(values), True)


def _size_word(match: re.Match[str]) -> str:
    return {"2": "two", "3": "three", "4": "four"}.get(match[1], match[1]) + "-card"


@lru_cache(maxsize=16)
def _starts(values: frozenset[Ranks]) -> tuple[Start, ...]:
    return tuple(
        tuple([_BY_PLACE[place] for place in zip(ranks, suits, strict=True)])
        for ranks in sorted(value[::-1] for value in values)
        for suits in permutations(range(4), len(ranks))
    )
