"""Clubs: their members, tables, seasons and calendars."""
