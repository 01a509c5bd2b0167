# A site on PostgreSQL. See docs/operations.md.
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" > .env
#   docker compose up -d --build
name: mljudge

x-mljudge: &mljudge
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    MLJUDGE_DATABASE_URL: postgresql://mljudge@postgres/mljudge
    MLJUDGE_REGISTRATION: ${MLJUDGE_REGISTRATION:-}
    MLJUDGE_INVITE_CODE: ${MLJUDGE_INVITE_CODE:-}
    MLJUDGE_GUESTS: ${MLJUDGE_GUESTS:-}
    # Apart from the address, so that no character in it needs encoding.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?Choose one and put it in .env}
  depends_on:
    postgres:
      condition: service_healthy
  logging: &rotated
    driver: local

services:
  postgres:
    image: docker.io/library/postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: mljudge
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the temporary server of the first start doesn't listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, mljudge]
      interval: 2s
      retries: 30
    logging: *rotated

  web:
    <<: *mljudge
    command: [serve, --host, 0.0.0.0, "--public-url=${MLJUDGE_PUBLIC_URL:-}"]
    ports:
      - 127.0.0.1:8000:8000

  worker:
    <<: *mljudge
    command: [worker]
    deploy:
      replicas: ${MLJUDGE_WORKERS:-2}
    # The image's check asks a web process. That one's answer covers the workers.
    healthcheck:
      disable: true

volumes:
  postgres:
