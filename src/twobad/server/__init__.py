"""HTTP, WebSockets, accounts and the database."""
