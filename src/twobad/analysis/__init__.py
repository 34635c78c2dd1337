"""Review, puzzles, equity and hand histories."""
