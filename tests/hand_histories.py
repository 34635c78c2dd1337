"""Invented hand histories that several test files share."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

STARS = """\
PokerStars Hand #101:  Badugi Limit (€1/€2 EUR) - 2024/03/09 7:05:00 CET [2024/03/09 1:05:00 ET]
Table 'Vega' 8-max Seat #5 is the button
Seat 1: Ann (€40 in chips)
Seat 2: Ann: folds (€1,200.50 in chips)
Seat 3: Idle (€9 in chips) is sitting out
Seat 5: Zoë (€1.75 in chips)
Ann: posts small blind €0.40
Ann: folds: posts big blind €1
Idle: sits out
*** DEALING HANDS ***
Dealt to Ann [Ac 2d 3h Kh]
Zoë: raises €0.75 to €1.75 and is all-in
Zoë said, "Ann: folds"
Ann: raises €0.25 to €2
Ann: folds: calls €1
*** FIRST DRAW ***
Ann: discards 1 card [Kh]
Dealt to Ann [Ac 2d 3h] [9s]
Ann: folds: discards 2 cards
Zoë: stands pat
Ann: bets €1
Ann: folds: folds
Uncalled bet (€1) returned to Ann
*** SECOND DRAW ***
Ann: stands pat on [Ac 2d 3h 9s]
Zoë: stands pat
*** THIRD DRAW ***
Ann: stands pat on [Ac 2d 3h 9s]
Zoë: stands pat
*** SHOW DOWN ***
Ann: shows [Ac 2d 3h 9s] (Badugi: 9,3,2,A)
Ann collected €0.50 from side pot
Zoë: shows [4c 5d 6h 8s] (Badugi: 8,6,5,4)
Zoë collected €5 from main pot
*** SUMMARY ***
Total pot €5.75 Main pot €5. Side pot €0.50. | Rake €0.25
Seat 1: Ann (small blind) showed [Ac 2d 3h 9s] and won (€0.50)
"""

SUMMARY = """\
PokerStars Tournament #77, Limit Badugi
Buy-In: $10.00/$1.00 USD
120 players
  1: Bo (the) Bold [2] (Italy), $1,000.50 (50%)
  2: Ann (Korea, Republic of), $600.00 (30%)
  3: Cy (Peru), $400.00 (20%)
  4: Di (Peru),
"""


def folded_round(number, stacks, hero="Ann", game="Tournament #77, $10+$1 USD Badugi Limit - Level I", day=9):
    """A hand that all fold to the big blind, at blinds of 50 and 100. `stacks` starts at the small blind."""
    small, big, *others = stacks
    lines = [
        f"PokerStars Hand #{number}: {game} (100/200) - 2024/03/{day:02} 7:05:00 ET",
        f"Table 'Vega' 8-max Seat #{len(stacks) if others else 1} is the button",
        *[f"Seat {seat}: {name} ({chips} in chips)" for seat, (name, chips) in enumerate(stacks.items(), 1)],
        f"{small}: posts small blind 50",
        f"{big}: posts big blind 100",
        f"Dealt to {hero} [Ac 2d 3h 4s]",
        *[f"{name}: folds" for name in (*others, small)],
        f"{big} collected 100 from pot",
        "*** SUMMARY ***",
        "Total pot 100 | Rake 0",
    ]
    return "\n".join(lines) + "\n\n"


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(packed := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
