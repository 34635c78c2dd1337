# POSTGRES_PASSWORD=... docker compose -f deploy/compose.yaml up -d
name: twobad

services:
  twobad:
    build: ..
    restart: unless-stopped
    ports: ["${TWOBAD_LISTEN:-8222}:8222"]
    environment:
      TWOBAD_DATABASE: postgresql://twobad@database/twobad
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
      # These are passed on if they are set, in the shell or in deploy/.env.
      FORWARDED_ALLOW_IPS:
      TWOBAD_URL:
      TWOBAD_LIMIT_SIGN_UPS:
      TWOBAD_LIMIT_SIGN_INS:
      TWOBAD_LIMIT_PASSWORDS:
      TWOBAD_LIMIT_GUESSES:
      TWOBAD_LIMIT_UPLOADS:
      TWOBAD_LIMIT_NEW_TABLES:
      TWOBAD_LIMIT_NEW_EVENTS:
      TWOBAD_LIMIT_QUICK_MATCHES:
      TWOBAD_LIMIT_WRONG_CODES:
      TWOBAD_LIMIT_REPORTS:
      TWOBAD_LIMIT_CONNECTIONS:
      TWOBAD_LIMIT_TABLES:
      TWOBAD_LIMIT_ADDRESS_TABLES:
      TWOBAD_LIMIT_ADDRESS_MATCHES:
      TWOBAD_LIMIT_SLOW_TABLES:
      TWOBAD_LIMIT_NEW_CLUBS:
      TWOBAD_LIMIT_CLUB_CHANGES:
    depends_on:
      database: { condition: service_healthy }

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: twobad
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "twobad"]
      interval: 2s
      retries: 30

volumes:
  database:
