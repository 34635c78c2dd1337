"""A match over many deals. Messages in, messages out: no I/O and no clock of its own."""
