"""Badugi as arrays."""
