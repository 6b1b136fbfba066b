# nginx, two instances, a durable Redis and an archive. docs/operating.md says how to start it.
name: dicetrail

x-instance: &instance
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DICETRAIL_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in deploy/.env}@redis:6379
    DICETRAIL_SIGNING_KEY: ${DICETRAIL_SIGNING_KEY:?set it in deploy/.env}
    DICETRAIL_RETIRED_KEYS: ${DICETRAIL_RETIRED_KEYS:-}
    DICETRAIL_API_KEYS: ${DICETRAIL_API_KEYS:-}
    DICETRAIL_DISCORD_PUBLIC_KEY: ${DICETRAIL_DISCORD_PUBLIC_KEY:-}
    DICETRAIL_TRUSTED_PROXIES: "1"
    DICETRAIL_ARCHIVE_URL: /archive
  volumes: ["archive:/archive"]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 30s
  restart: unless-stopped
  depends_on:
    redis:
      condition: service_healthy

services:
  dicetrail-a: *instance
  dicetrail-b: *instance

  nginx:
    image: nginx:1.28
    # Plain HTTP, so only on loopback. Give nginx.conf a certificate before opening this up.
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    restart: unless-stopped
    depends_on:
      dicetrail-a: {condition: service_healthy, restart: true}
      dicetrail-b: {condition: service_healthy, restart: true}

  redis:
    image: redis:7.2
    command: [redis-server, /etc/redis.conf, --requirepass, "${REDIS_PASSWORD:?set it in deploy/.env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in deploy/.env}
    volumes: ["./redis.conf:/etc/redis.conf:ro", "records:/data"]
    restart: unless-stopped
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 150

volumes:
  archive:
  records:
