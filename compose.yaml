# POSTGRES_PASSWORD=... docker compose up
services:
  ninesix:
    build:
      context: .
      dockerfile: src/main/docker/Dockerfile.jvm
    image: ninesix:2.0.0
    ports:
      - 8080:8080
    environment:
      QUARKUS_DATASOURCE_JDBC_URL: jdbc:postgresql://postgres:5432/ninesix
      QUARKUS_DATASOURCE_USERNAME: ninesix
      QUARKUS_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      NINESIX_OPERATOR_KEY: ${NINESIX_OPERATOR_KEY:-}
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    tmpfs:
      # The JVM unpacks a compression library here.
      - /tmp:exec
    cap_drop:
      - ALL
    mem_limit: 768m
    stop_grace_period: 70s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: ninesix
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ninesix]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
