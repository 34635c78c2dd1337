"""The features that every version of Master starts from, and that `Batch.observe` gives.

Released bots play by them, so their values never change. A new feature belongs in a version's own folder.
"""
