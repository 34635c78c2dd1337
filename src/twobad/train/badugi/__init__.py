"""Makes Badugi's Master: `solve` finds six strategies, and `distil` fits them into one small file."""
