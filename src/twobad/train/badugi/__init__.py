"""Makes Badugi's Master: `run` trains its network by `selfplay`, and `limit` solves deep two-player limit."""
