"""Review, puzzles, equity and hand histories: a folder for each game, and `histories`."""

__all__ = ["badugi", "bigtwo", "histories"]
