"""Play that the server arranges: quick matches, the daily challenge and club nights."""
