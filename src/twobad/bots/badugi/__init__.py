"""Where each version of each bot lives, as module:Class. A class takes its seed. One that is gone is ""."""

__all__ = ["VERSIONS"]

VERSIONS: dict[str, tuple[str, ...]] = {
    "badugi/random": ("twobad.bots.badugi.baselines:Random",),
    "badugi/caller": ("twobad.bots.badugi.baselines:Caller",),
    "badugi/easy": ("twobad.bots.badugi.easy:Easy",),
    "badugi/normal": ("twobad.bots.badugi.normal:Normal",),
    "badugi/expert": ("twobad.bots.badugi.expert:Expert", "twobad.bots.badugi.expert2:Expert"),
    "badugi/master": ("", "", "twobad.bots.badugi.master3:Master"),
}
