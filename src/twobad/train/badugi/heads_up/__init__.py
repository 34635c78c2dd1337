"""Master's strategy for the deep pot games between two, learned for all hands at once."""
