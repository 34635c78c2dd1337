"""Master's strategy for the pot games between two, learned for all hands at once."""
