"""Big Two as arrays."""
