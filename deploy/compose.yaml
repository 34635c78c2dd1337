# POSTGRES_PASSWORD=... docker compose -f deploy/compose.yaml up -d
name: twobad

services:
  twobad:
    build: ..
    restart: unless-stopped
    ports: ["8222:8222"]
    environment:
      TWOBAD_DATABASE: postgresql://twobad@database/twobad
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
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
