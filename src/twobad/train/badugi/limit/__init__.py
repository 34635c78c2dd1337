"""Solves two-player limit for 128 classes of hand.

`solve` runs a `plan` for each `seat`, whose `cfr` walks the public tree in `stages`. Draws move hands between
classes along a Markov `chain`, and `distil` fits the average strategy into a small file.
"""
