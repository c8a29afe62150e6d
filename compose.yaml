# The bot with a Postgres server. Needs DISCORD_TOKEN and POSTGRES_PASSWORD in .env: see docs/deploying.md.
name: slf-bot

services:
  bot:
    build: .
    entrypoint: /app/deploy/hold-on-78.sh
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      DATABASE_URL: postgres://slf:${POSTGRES_PASSWORD:?set it in .env, in letters and digits}@postgres:5432/slf
      DATA_DIR: /data
      HTTP_PORT: "8080"
      # Open to this project's network, and not published.
      HTTP_HOST: 0.0.0.0
    # For phones, set WEB_PORT and PUBLIC_URL in .env, and remove the # from the next two lines.
    # ports:
    #   - ${WEB_PORT}:${WEB_PORT}
    volumes:
      - bot:/data
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging: &logging
      driver: local

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: slf
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, in letters and digits}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image's first-run server does not yet listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=slf]
      interval: 5s
      retries: 12
    logging: *logging

volumes:
  bot:
  postgres:
