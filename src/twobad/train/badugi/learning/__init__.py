"""Reinforcement learning, for Master and for the best response alike."""
