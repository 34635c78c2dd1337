"""Matches between bots on duplicate deals. `duplicate` is the core, and each game has its own module."""
