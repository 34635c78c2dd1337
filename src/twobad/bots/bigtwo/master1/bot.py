"""Version 1 of the trained bot."""

from __future__ import annotations

from pathlib import Path

from twobad.bigtwo import Rules, View
from twobad.bots.bigtwo.judge import Judge
from twobad.bots.bigtwo.master1.columns import MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.master1.features import score_unit
from twobad.bots.bigtwo.master1.observation import observe


class Master(Judge):
    version, inputs = 1, (STATE_SIZE, MOVE_SIZE)
    weights: str | Path = Path(__file__).parent / "master.bin"

    def verdicts(self, view: View) -> list[tuple[int, int]]:
        return self.network.judge(*observe(view))

    def unit(self, rules: Rules) -> int:
        return score_unit(rules)
