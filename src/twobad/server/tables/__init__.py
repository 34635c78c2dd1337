"""Tables for friends."""
