"""Big Two's bots. VERSIONS says where each version of each lives, as module:Class. A class takes its seed."""

from __future__ import annotations

from twobad.bigtwo.rules import Rules, RulesLike

__all__ = ["VERSIONS", "levels"]

VERSIONS: dict[str, tuple[str, ...]] = {
    "bigtwo/random": ("twobad.bots.bigtwo.baselines:Random",),
    "bigtwo/greedy": ("twobad.bots.bigtwo.baselines:Greedy",),
    "bigtwo/easy": ("twobad.bots.bigtwo.easy:Easy",),
    "bigtwo/normal": ("twobad.bots.bigtwo.normal:Normal",),
    "bigtwo/expert": ("twobad.bots.bigtwo.expert:Expert",),
    "bigtwo/master": ("twobad.bots.bigtwo.master1.bot:Master", "twobad.bots.bigtwo.master2.bot:Master"),
}


def levels(rules: RulesLike = "classic", players: int = 4) -> tuple[str, ...]:
    """The levels worth offering at this table, weakest first. Master beat Expert at every table measured."""
    Rules.of(rules).check_players(players)
    return ("easy", "normal", "expert", "master")
