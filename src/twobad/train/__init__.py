"""The recipes that make each game's Master from nothing."""
