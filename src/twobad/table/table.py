"""A table is its settings and a list of events, and applying them in order rebuilds it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from twobad import bots, replay
from twobad.bots.registry import versioned
from twobad.game import Game
from twobad.table.fields import Message, text, whole
from twobad.table.games import GAMES
from twobad.table.messages import Emote, Event, Level, Phase, Settings
from twobad.table.refusals import TableError


@dataclass(slots=True)
class Chair:
    """A place at the table. A deal numbers its own seats, and its `order` gives each one's chair."""

    name: str = ""
    player: str | None = None
    bot: Level | None = None
    chips: int = 0
    bought: int = 0
    dealt: bool = False  # whoever sits here now is the one who got this deal's cards
    away: bool = False
    ready: bool = False

    @property
    def taken(self) -> bool:
        return self.player is not None or self.bot is not None


class Table:
    def __init__(self, settings: Settings, events: Iterable[Event] = ()) -> None:
        self.settings = settings
        self.rules = GAMES[settings["game"]]
        self.chairs = [Chair() for _ in range(settings["seats"])]
        self.deal: Event | None = None
        self.game: Game | None = None
        self.step = 0
        self.hinted = False
        self.payoffs = [0] * settings["seats"]
        self.emote: Emote | None = None
        for event in events:
            self.apply(event)

    # What the events have led to.

    @property
    def order(self) -> list[int]:
        return self.deal["order"] if self.deal else []

    @property
    def number(self) -> int:
        return self.deal["number"] if self.deal else 0

    @property
    def turn(self) -> int | None:
        return None if self.game is None or self.game.turn is None else self.order[self.game.turn]

    @property
    def is_knockout(self) -> bool:
        return self.settings.get("format") == "sit-and-go"

    @property
    def phase(self) -> Phase:
        if self.game is None or self.deal is None:
            return "waiting"
        if not self.game.over:
            return "playing"
        if self.deal["played"] == self.settings["deals"] or "start" in self.deal:
            return "finished"
        left = [chair for chair in self.chairs if chair.taken and chair.dealt and chair.chips]
        decided = len(left) < 2 or all(chair.bot for chair in left)
        return "finished" if self.is_knockout and decided else "between"

    def seat_of(self, chair: int | None) -> int | None:
        return self.order.index(chair) if chair is not None and self.chairs[chair].dealt else None

    def view(self, chair: int | None) -> Any:
        assert self.game is not None
        return self.game.view(self.seat_of(chair))

    def is_broke(self, chair: Chair) -> bool:
        least = self.rules.least_chips(self.settings)
        return least is not None and chair.chips < least

    def can_rebuy(self, chair: Chair) -> bool:
        if self.is_knockout or not 0 <= chair.chips < self.settings["stack"]:
            return False
        return self.phase == "between" or (self.phase == "playing" and not chair.dealt)

    def dealt_in_next(self) -> list[int]:
        """The chairs that a deal made now would include."""
        afresh = self.phase in ("waiting", "finished")
        sits_out = self.rules.STAND_IN is None and not self.is_knockout

        def plays(chair: Chair) -> bool:
            has_chips = afresh or not self.is_broke(chair) or (bool(chair.bot) and not self.is_knockout)
            return chair.taken and has_chips and not (chair.away and sits_out)

        return [number for number, chair in enumerate(self.chairs) if plays(chair)]

    def bot_seed(self, chair: int) -> int:
        """A hash, so that a bot's seed tells nothing of the deal's."""
        assert self.deal is not None
        return int.from_bytes(sha256(f"bot {chair} {self.deal['seed']}".encode()).digest()[:8])

    # The event that a wish comes to. These refuse what is not allowed, and change nothing.

    def deal_event(self, seed: str) -> Event:
        """It holds all that earlier events decided, so that a device need not keep those."""
        if self.phase == "playing":
            raise TableError("table.wait-for-deal")
        order = self.dealt_in_next()
        if not self.rules.can_deal(self.settings, len(order)):
            raise TableError("table.too-few")
        stack, game = self.settings["stack"], self.settings["game"]
        last = None if self.phase == "finished" else self.deal
        chips, bought = [], []
        for number, chair in enumerate(self.chairs):
            if self.phase == "finished":
                chair = Chair(chips=stack, bought=stack) if chair.taken else Chair()
            rebuy = stack - chair.chips if number in order and self.is_broke(chair) else 0
            chips.append(chair.chips + rebuy)
            bought.append(chair.bought + rebuy)
        deal = {
            "type": "deal",
            "number": self.number + 1,
            "played": last["played"] + 1 if last else 1,
            "seed": seed,
            "order": order,
            "chips": chips,
            "bought": bought,
            "bots": [chair.bot and versioned(f"{game}/{chair.bot}") for chair in self.chairs],
        }
        return self.rules.arrange(self.settings, deal, last, self.payoffs)

    def move_event(self, chair: int, message: Message) -> Event:
        """`deal` and `step` name the position that the move answers, so a repeat cannot count twice."""
        move = text(message, "move", 100)
        if message.get("chair", chair) != chair:
            raise TableError("table.not-your-seat")
        if (whole(message, "deal", 0, 10**9), whole(message, "step", 0, 10**9)) != (self.number, self.step):
            raise TableError("table.stale")
        if self.game is None or self.turn != chair:
            raise TableError("table.not-your-turn")
        self.game.copy().play(move)
        return {"type": "move", "move": move}

    def rebuy_event(self, chair: int) -> Event:
        if not self.can_rebuy(self.chairs[chair]):
            raise TableError("table.no-rebuy")
        return {"type": "rebuy", "chair": chair}

    # Applying events.

    def apply(self, event: Event) -> None:
        kind, stack = event["type"], self.settings["stack"]
        if kind == "move":
            assert self.game is not None
            self.game.play(event["move"])
            self.step += 1
            self._settle()
        elif kind == "deal":
            self._begin(event)
        elif kind == "hint":
            self.hinted = True
        elif kind == "sit":
            who = {key: event.get(key) for key in ("player", "bot")}
            self.chairs[event["chair"]] = Chair(event.get("name", ""), **who, chips=stack, bought=stack)  # type: ignore[arg-type]
        else:
            self._change_chair(self.chairs[event["chair"]], event)

    def _change_chair(self, chair: Chair, event: Event) -> None:
        match event["type"]:
            case "leave":
                chair.player, chair.away = None, True
            case "away" | "back":
                chair.away = event["type"] == "away"
            case "ready":
                chair.ready = True
            case "rebuy":
                chair.bought += self.settings["stack"] - chair.chips
                chair.chips = self.settings["stack"]
            case "emote":
                number = self.emote["number"] + 1 if self.emote else 1
                self.emote = {"number": number, "chair": event["chair"], "emote": event["emote"]}
            case _:
                raise TableError("table.damaged")

    def _begin(self, deal: Event) -> None:
        self.game = (
            replay(deal["start"], deal["moves"]) if "start" in deal else self.rules.deal(self.settings, deal)
        )
        self.deal, self.step, self.hinted = deal, deal.get("moves", 0), False
        self.payoffs = [0] * len(self.chairs)
        for number, chair in enumerate(self.chairs):
            chair.chips, chair.bought = deal["chips"][number], deal["bought"][number]
            chair.dealt, chair.ready = number in deal["order"], False
        self._settle()

    def _settle(self) -> None:
        if self.game is not None and self.game.over:
            for chair, payoff in zip(self.order, self.game.payoffs(), strict=True):
                self.payoffs[chair] = payoff * (self.settings.get("ante") or 1)
                self.chairs[chair].chips += self.payoffs[chair]


def bot_move(name: str, seed: int, view: Any) -> str:
    """One of our own bots' moves. A name from an event is never taken for a module to import."""
    return str(bots.load(versioned(name), seed).act(view))
