"""Master, version 1. It is frozen: ranked games are checked against its moves."""
