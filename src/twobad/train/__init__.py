"""Trains the Masters and best responses to them. Each game adds its algorithm to the files here."""
