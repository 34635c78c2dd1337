"""Games that count for nothing: a record laid out on a table, to step through or to play on from."""

from __future__ import annotations

from twobad import replay
from twobad.bots.registry import versioned
from twobad.game import Record
from twobad.table.fields import Message, one_of, part, whole
from twobad.table.games import GAMES, read_settings
from twobad.table.messages import Event, TableState, Update
from twobad.table.ranked import solo_table
from twobad.table.solo import YOU, updated
from twobad.table.state import faces, state_for
from twobad.table.table import Table

FIXED_SEED = "0"
MAX_MOVES = 500  # each frame repeats the history, so the work grows with the square


def recorded_game(request: Message) -> tuple[Record, int]:
    record = part(request, "record")
    whole({"moves": len(record["moves"])}, "moves", 0, MAX_MOVES)
    return record, whole(request, "seat", 0, 7)


def lay_out(
    record: Record, seat: int, moves: int, seed: str, level: str | None = None
) -> tuple[Table, Event]:
    """A table with `seat` in the player's chair, and the event that deals the record on it."""
    players = replay(record, moves).players
    whole({"seat": seat}, "seat", 0, players - 1)
    game = record["game"]
    raw = {"game": game, **GAMES[game].settings_of(record)}
    level = level or GAMES[game].levels(read_settings(raw))[-1]
    table = solo_table(read_settings(raw | {"level": level}))
    chips = record.get("stacks") or [table.settings["stack"]] * players
    chips = chips[seat:] + chips[:seat]
    return table, {
        "type": "deal",
        "number": 1,
        "played": 1,
        "seed": seed,
        "order": [(other - seat) % players for other in range(players)],
        "chips": chips,
        "bought": chips,
        "bots": [None] + [versioned(f"{game}/{level}")] * (players - 1),
        "start": record,
        "moves": moves,
    }


def frames(request: Message) -> list[TableState]:
    """The table before the first move and after each, with whatever cards the record holds."""
    record, seat = recorded_game(request)
    table, deal = lay_out(record, seat, 0, FIXED_SEED)
    states = []
    for event in [deal, *({"type": "move", "move": move} for move in record["moves"])]:
        table.apply(event)
        states.append(state_for(table, YOU))
        states[-1]["faces"] = faces(table)
    return states


def lesson(request: Message) -> Update:
    """A short first deal, arranged so that the game's main ideas all come up."""
    record, seat, guide, others = GAMES[one_of(request, "game", GAMES)].lesson()
    table, deal = lay_out(record, seat, 0, FIXED_SEED, "easy")
    bots = [bot and versioned(others) for bot in deal["bots"]]
    return updated(table, [deal | {"bots": bots, "guide": guide}])
