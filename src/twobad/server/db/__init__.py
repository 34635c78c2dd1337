"""The database: opening it, its schema and its migrations."""
