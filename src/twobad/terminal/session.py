"""A session of play in the terminal."""

from __future__ import annotations

import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from rich.console import Console

from twobad.app import handle
from twobad.game import Refusal
from twobad.table.protocol.messages import StoredEvent, Update
from twobad.table.ranked import YOU
from twobad.terminal import drawing, typed

PAUSE = 0.45
# For these, the moves that are legal at this turn say more than the engine's sentence.
NOT_A_BETTING_MOVE = ("badugi.unreadable", "badugi.must_bet", "badugi.must_call")


class Session:
    def __init__(self, settings: dict[str, Any], seed: int | None) -> None:
        self._console = Console(highlight=False)
        self._key = secrets.token_hex(16) if seed is None else str(seed)[:40]
        self._deals = 0
        update: Update = handle({"type": "new", "settings": settings, **self._shuffle()})
        self._events: list[StoredEvent] = update["events"]
        self._state = update["state"]

    def run(self) -> None:
        self._say([drawing.HELP[self._state["settings"]["game"]]])
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                self._play_deal()
                if self._read("Deal again? [Y/n] ").lower() in ("n", "no", "q"):
                    break
                if self._state["chairs"][YOU]["broke"]:
                    self._send("rebuy")
                    self._say([f"You rebuy to {self._state['settings']['stack']}."])
                self._send("next", **self._shuffle())
        self._say(["", "Thanks for playing."])

    def _shuffle(self) -> dict[str, Any]:
        self._deals += 1
        return {"seed": f"{self._key} {self._deals}", "ticket": {"key": self._key, "counter": self._deals}}

    def _send(self, kind: str, **fields: Any) -> Update:
        table = {"settings": self._state["settings"], "events": self._events}
        position = {"deal": self._state["deal"], "step": self._state["step"]}
        update: Update = handle({"type": kind, "table": table, **position, **fields})
        self._events = update["events"] if kind == "next" else self._events + update["events"]
        self._state = update["state"]
        return update

    def _say(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._console.print(line)

    def _read(self, prompt: str) -> str:
        line = self._console.input(prompt, markup=False).strip()
        if line.lower() in ("quit", "exit"):
            raise EOFError
        return line

    def _play_deal(self) -> None:
        self._console.rule(f"Deal {self._deals}")
        self._say(drawing.new_deal(self._state))
        while self._state["phase"] == "playing":
            if self._state["turn"] == YOU:
                self._say(["", *drawing.your_turn(self._state)])
                while not self._take_turn(self._read("> ")):
                    pass
            else:
                time.sleep(PAUSE if self._console.is_terminal else 0)
                self._send("step")
            self._say(drawing.last_move(self._state))
        self._say(drawing.result(self._state))

    def _take_turn(self, line: str) -> bool:
        state = self._state
        if line.lower() in ("h", "hint"):
            self._say([f"Hint: {self._send('hint')['hint']}"])
        elif line.lower() in ("", "?", "help"):
            self._say([drawing.HELP[state["settings"]["game"]]])
        else:
            try:
                if "bigtwo" in state:
                    self._send("move", move=typed.bigtwo_move(line, state["bigtwo"]))
                else:
                    self._send("move", move=typed.badugi_move(line, state["badugi"]))
                return True
            except Refusal as refusal:
                is_general = refusal.code in NOT_A_BETTING_MOVE and "badugi" in state
                text = (
                    f"That is not a move now. {drawing.offers(state['badugi'])}"
                    if is_general
                    else str(refusal)
                )
                self._console.print(text, style="yellow", markup=False)
        return False
