# `docker compose up` prints the one-time link that makes the first account. See docs/hosting.md.
services:
  app:
    build: .
    command: ["penuche", "serve", "--host", "0.0.0.0", "--no-browser", "--workers", "${PENUCHE_WORKERS:-2}"]
    environment:
      DATABASE_URL: postgres://penuche@database/penuche
      # Not in the address, where a password with / or # would have to be escaped.
      PGPASSWORD: ${POSTGRES_PASSWORD:-penuche}
      PENUCHE_PROXY: ${PENUCHE_PROXY:-}
      PENUCHE_WEBHOOK_ALLOW: ${PENUCHE_WEBHOOK_ALLOW:-}
      PENUCHE_SECRET_KEY: ${PENUCHE_SECRET_KEY:-}
      PENUCHE_URL: ${PENUCHE_URL:-}
    ports:
      - "${PENUCHE_PUBLISH:-8000}:8000"
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  # It publishes no port, so only the app can reach it.
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: penuche
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-penuche}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "penuche"]
      interval: 5s
      retries: 20
    restart: unless-stopped

volumes:
  data:
  database:
