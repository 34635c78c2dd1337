"""Badugi's training runs, stopped as an interruption would stop them."""

from threading import Event

from twobad.train.badugi.checkpoint import Run


def run_in(folder, stop_after=None):
    """The run, and a list of the steps that it is told of."""
    stop, told = Event(), []

    def count(steps):
        told.append(steps)
        if sum(told) == stop_after:
            stop.set()

    return Run(folder, count, stop), told
