"""What Prometheus can scrape of this process, on a port of its own."""

from prometheus_client import Counter, Gauge, Histogram

CONNECTIONS = Gauge("twobad_connections", "Open WebSockets")
TABLES = Gauge("twobad_tables", "Tables that this process has open")
STEPS = Counter("twobad_steps", "Steps of tables committed")
COMMIT_SECONDS = Histogram("twobad_commit_seconds", "The time of one commit of tables' steps")
MATCHES = Counter("twobad_matches", "Matches finished", ["pool"])
WAIT_SECONDS = Histogram(
    "twobad_seek_seconds", "The wait for a quick match", ["pool"], buckets=(1, 2, 5, 10, 15, 20, 30)
)
LIMITED = Counter("twobad_limited", "Requests refused by a limit", ["limit"])
DATABASE_FAILURES = Counter("twobad_database_failures", "Times that the database failed")
