"""Play in the terminal, on the same table layer as the page."""
