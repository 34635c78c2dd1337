"""Version 2 of the trained bot."""

from __future__ import annotations

from pathlib import Path

from twobad.bigtwo import Rules, View
from twobad.bots.bigtwo.judge import Judge
from twobad.bots.bigtwo.master2.columns import EVIDENCE_SIZE, MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.master2.observation import observe
from twobad.bots.bigtwo.master2.stakes import score_unit


class Master(Judge):
    version, inputs = 2, (STATE_SIZE, MOVE_SIZE, EVIDENCE_SIZE)
    weights: str | Path = Path(__file__).parent / "master.bin"

    def verdicts(self, view: View) -> list[tuple[int, int]]:
        return self.network.judge(*observe(view, self.network.read))

    def unit(self, rules: Rules) -> int:
        return score_unit(rules)
