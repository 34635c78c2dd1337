"""Big Two's bots. VERSIONS says where each version of each lives, as module:Class. A class takes its seed."""

__all__ = ["VERSIONS"]

VERSIONS: dict[str, tuple[str, ...]] = {
    "bigtwo/random": ("twobad.bots.bigtwo.baselines:Random",),
    "bigtwo/greedy": ("twobad.bots.bigtwo.baselines:Greedy",),
    "bigtwo/easy": ("twobad.bots.bigtwo.easy:Easy",),
    "bigtwo/normal": ("twobad.bots.bigtwo.normal:Normal",),
    "bigtwo/expert": ("twobad.bots.bigtwo.expert:Expert",),
    "bigtwo/master": ("twobad.bots.bigtwo.master:Master1", "twobad.bots.bigtwo.master:Master"),
    "bigtwo/grandmaster": ("twobad.bots.bigtwo.grandmaster:Grandmaster",),
}
