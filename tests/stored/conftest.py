from databases import postgres  # noqa: F401
